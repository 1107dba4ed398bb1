library: R
solvers: [r-prcomp, r-princomp]
conventions: Both return deviations and axes in columns, in float64; prcomp divides by n - 1 and has no sign rule, and princomp divides by n, makes the first entry of each axis non-negative and refuses wide data.
sources:
  - The help pages prcomp and princomp of R 4.2.2
  - stats:::prcomp.default and stats:::princomp.default
findings: []
