library: oneDAL
package: sklearnex
solvers: [onedal, onedal-full]
summary: >-
  We called oneDAL through scikit-learn-intelex. Its default forms the covariance, and stays right far from the origin
  where scikit-learn's does not. Two of the faults below come from scikit-learn.
conventions: >-
  Variances over n - 1, axes in rows, the input's precision, and each axis has its largest entry positive. The default
  forms the covariance even where scikit-learn would take an SVD, and leaves randomized fits to scikit-learn.
sources:
  - scikit-learn-intelex 2026.2.0, sklearnex/decomposition/pca.py, _onedal_supported, _select_svd_solver and _onedal_fit
  - scikit-learn-intelex 2026.2.0, onedal/decomposition/pca.py, PCA.fit
findings:
  - title: The default PCA() returns 0 for every variance below 1.2e-7 in float32, or 2.2e-16 in float64
    verdict: defect
    reach: ordinary
    rank: 5
    solvers: [onedal]
    check: decomposition
    results: ["small-units[dtype=float32]/k=3", "small-stretched/k=2"]
    bug_report: true
    remark: >-
      The cut is the machine epsilon whatever the scale of the data, so float32 data of size 3e-4 loses even its first
      variance. We measured the cut, and did not trace it in the compiled library. svd_solver="full" is right.
    confirm: ["{python}", "{here}/confirm.py", small-scale]
  - title: Many float32 rows far from the origin get variances that are several times too large
    verdict: defect
    reach: ordinary
    solvers: [onedal]
    check: decomposition
    results: ["long-sum/k=3"]
    remark: >-
      The mean that it returns is off by more than the spread of the data, and that error counts as variance. Its size
      depends on the number of threads, and the audit uses one. svd_solver="full" is right.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
  - title: With whiten=True, get_covariance is that of another model
    verdict: defect
    reach: ordinary
    solvers: [onedal, onedal-full]
    check: probabilistic
    results: ["iris/k=2"]
    remark: >-
      The class inherits this method, and the fault, from scikit-learn.
    upstream:
      scikit-learn issue 13898: https://github.com/scikit-learn/scikit-learn/issues/13898
    confirm: ["{python}", "{here}/confirm.py", covariance]
  - title: With svd_solver="full", data of about 60,000 columns gets axes that are not of unit length
    verdict: defect
    reach: ordinary
    solvers: [onedal-full]
    check: decomposition
    results: ["columns-past-16-bits[shift=0.5]/k=3"]
    remark: >-
      In our runs on six rows it was right up to about 56,000 columns. Past that, the lengths were anything from 0 to over
      200. We did not trace this in the compiled library.
    confirm: ["{python}", "{here}/confirm.py", very-wide]
  - title: n_components="mle" keeps no component when the data is in very small units
    verdict: defect
    reach: demanding
    solvers: [onedal-full]
    check: mle
    results: ["planted-rank[scale=1e-9]/k=3"]
    remark: >-
      It calls scikit-learn's _infer_dimension, which rules out every variance below 1e-15.
    confirm: ["{python}", "{here}/confirm.py", mle]
  - title: Constant data raises "Unknown status code"
    verdict: defect
    reach: extreme
    solvers: [onedal, onedal-full]
    check: execution
    results: ["constant-data[scale=2.5]/k=1", "scale-beyond-variance[scale=1e-200]/k=2"]
    remark: >-
      With svd_solver="full", so does data whose variances underflow to zero. An error is a fair answer here, but this
      one does not say what is wrong.
    confirm: ["{python}", "{here}/confirm.py", constant]
