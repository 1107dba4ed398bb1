library: oneDAL, through scikit-learn-intelex
solvers: [onedal, onedal-full]
conventions: >-
  Variances over n - 1, axes in rows, the input's precision, and each axis has its largest entry positive. The default
  forms the covariance even where scikit-learn would take an SVD, and leaves randomized fits to scikit-learn.
sources:
  - scikit-learn-intelex 2026.2.0, sklearnex/decomposition/pca.py, _onedal_supported, _select_svd_solver and _onedal_fit
  - scikit-learn-intelex 2026.2.0, onedal/decomposition/pca.py, PCA.fit
findings:
  - title: The default PCA() silently returns 0 for every variance below 1.2e-7 in float32, or 2.2e-16 in float64
    verdict: defect
    problems: [onedal/absolute-threshold]
    results: ["small-units[dtype=float32]/k=3", "small-stretched/k=2"]
    bug_report: true
    remark: >-
      The cut is the machine epsilon whatever the scale of the data, so float32 data of size 3e-4 loses even its first
      variance. We measured the cut, and did not trace it in the compiled library. svd_solver="full" is right.
    confirm: ["{python}", "{here}/confirm.py", small-scale]
  - title: Many float32 rows far from the origin get variances that are several times too large
    verdict: defect
    problems: [onedal/careless-mean]
    results: ["long-sum/k=3"]
    remark: >-
      The mean that it returns is off by more than the spread of the data, and that error counts as variance. Its size
      depends on the number of threads, and the audit uses one. svd_solver="full" is right.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
