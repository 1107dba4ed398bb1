library: R
package: R
solvers: [r-prcomp, r-princomp]
summary: >-
  prcomp passed every result that was judged. princomp failed one.
conventions: >-
  Both return deviations and axes in columns, in float64; prcomp divides by n - 1 and has no sign rule, and princomp
  divides by n, makes the first entry of each axis non-negative and refuses wide data.
sources:
  - The help pages prcomp and princomp of R 4.2.2
  - stats:::prcomp.default and stats:::princomp.default
findings:
  - title: princomp stops with an error on one-hot data with many rows
    verdict: defect
    reach: demanding
    solvers: [r-princomp]
    check: execution
    results: ["one-hot-tall/k=1"]
    remark: >-
      princomp.default rejects an eigenvalue below -9 eps times the largest, and the rounding of the covariance grows
      past that with the number of rows.
    confirm: [Rscript, "{here}/confirm.R", negative]
