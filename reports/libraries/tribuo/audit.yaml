library: Tribuo
package: tribuo
solvers: [tribuo]
skip: ["many-columns[p=2053]", columns-past-16-bits]
largest: {max_columns: 521}
summary: >-
  Tribuo has no PCA, so we formed the covariance and gave it to Tribuo's eigendecomposition. That was right on every
  case but those of the very largest and smallest scale.
conventions: >-
  We centre and form the covariance over n - 1; Tribuo solves it in float64, with axes in columns, largest first, and no
  sign rule.
sources:
  - "tribuo-math 4.3.2, org/tribuo/math/la/DenseMatrix.java: eigenDecomposition, and the Javadoc of EigenDecomposition"
findings:
  - title: The eigendecomposition throws ArrayIndexOutOfBoundsException on a covariance with entries near 1e200
    verdict: defect
    reach: extreme
    solvers: [tribuo]
    check: execution
    results: ["scale[scale=1e100]/k=2"]
    remark: >-
      The last step of each QL sweep in DenseMatrix.eigenDecomposition multiplies two off-diagonal entries before it
      divides by nextDiag. The product overflows, and the search for a small entry then runs off the array. Dividing
      first mends this finding and the next.
    confirm: [java, "-cp", "target/dependency/*", "{here}/Confirm.java", overflow]
  - title: The eigendecomposition silently returns wrong values and axes on a covariance with entries near 1e-200
    verdict: defect
    reach: extreme
    solvers: [tribuo]
    check: decomposition
    results: ["scale[scale=1e-100]/k=5"]
    remark: >-
      The same product underflows to zero, which passes the test for convergence after one sweep.
    confirm: [java, "-cp", "target/dependency/*", "{here}/Confirm.java", underflow]
