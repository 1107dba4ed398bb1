library: statsmodels
package: statsmodels
solvers: [statsmodels-svd, statsmodels-eig, statsmodels-nipals]
summary: >-
  The default SVD was right on every case from 1e-150 to 1e150, and the method eig passed every result that was judged.
  The faults that users may meet are in NIPALS.
conventions: >-
  Sums of squares with no divisor, axes in columns, float64 whatever the input, and no sign rule.
sources:
  - statsmodels/multivariate/pca.py, the docstring of PCA, its _compute_using_* methods and _compute_pca_from_eig
findings:
  - title: >-
      NIPALS returns the second component as the first when the column of most variance is orthogonal to the first axis
    verdict: defect
    reach: ordinary
    solvers: [statsmodels-nipals]
    check: decomposition
    results: ["loud-column/k=1"]
    remark: >-
      _compute_using_nipals always starts from the column of most variance.
    confirm: ["{python}", "{here}/confirm.py", start]
  - title: Where two variances are close, NIPALS returns an unconverged axis without a warning
    verdict: defect
    reach: ordinary
    solvers: [statsmodels-nipals]
    check: decomposition
    results: ["near-tie[gap=1e-3]/k=1", "rosser/k=2"]
    remark: >-
      _compute_using_nipals leaves its loop after max_iter steps, 1000 by default. The cap is documented, but nothing
      tells the caller that it was reached.
    confirm: ["{python}", "{here}/confirm.py", unconverged]
  - title: Past the rank of the data, NIPALS returns axes that are not orthogonal to the earlier ones, or repeat them
    verdict: defect
    reach: extreme
    solvers: [statsmodels-nipals]
    check: decomposition
    results: ["rank-deficient[rank=3]/k=4", "constant-column[pad_value=0]/k=4"]
    remark: >-
      _compute_using_nipals iterates on the rounding errors that deflation leaves, and never orthogonalizes against the
      axes already found. A larger max_iter does not help.
    confirm: ["{python}", "{here}/confirm.py", beyond-rank]
  - title: NIPALS returns NaN for constant data
    verdict: defect
    reach: extreme
    solvers: [statsmodels-nipals]
    check: decomposition
    results: ["constant-data[scale=2.5]/k=1"]
    remark: >-
      _compute_using_nipals divides by the squared length of its start, which is zero.
    confirm: ["{python}", "{here}/confirm.py", constant]
  - title: On data of size 1e200, the SVD method returns the last axes in place of the first, with warnings of overflow
    verdict: defect
    reach: extreme
    solvers: [statsmodels-svd]
    check: decomposition
    results: ["scale-beyond-variance[scale=1e200]/k=2"]
    remark: >-
      _compute_using_svd squares the singular values, which all overflow, and _compute_pca_from_eig then reverses the
      order of these equal values. NumPy's RuntimeWarnings reach the caller, so the fault is not silent.
    confirm: ["{python}", "{here}/confirm.py", huge]
  - title: On data of size 1e-200, the SVD method returns no components
    verdict: defect
    reach: extreme
    solvers: [statsmodels-svd]
    check: decomposition
    results: ["scale-beyond-variance[scale=1e-200]/k=2"]
    remark: >-
      The squared singular values underflow to zero, so _compute_pca_from_eig drops them, with a warning that no
      eigenvalue is positive.
    confirm: ["{python}", "{here}/confirm.py", tiny]
