library: Armadillo
package: armadillo
solvers: [armadillo]
summary: >-
  No defect was found. On 6 x 66,001 data princomp asks for more memory than a fit is given, so that case was not
  judged.
conventions: >-
  Variances over n - 1, axes in columns, float64 as we call it, and no sign rule. princomp returns no mean and no model,
  so the mean and the scores of new rows are our compositions of Armadillo's calls.
sources:
  - Armadillo 11.4.2, armadillo_bits/op_princomp_meat.hpp, op_princomp::direct_princomp
findings: []
