library: scikit-learn
solvers:
  [sklearn-1.4.2, sklearn-auto, sklearn-full, sklearn-covariance-eigh, sklearn-arpack, sklearn-randomized,
   sklearn-incremental, sklearn-1.10.0]
conventions: Variances over n - 1, axes in rows, the input's precision. Each axis has its largest entry positive; 1.4.2 makes the largest score positive.
sources:
  - sklearn/decomposition/_pca.py, the docstring of PCA, _fit, _fit_full, _fit_truncated and fit_transform
  - sklearn/decomposition/_base.py, _transform
  - scikit-learn issue 29534, decomposition.PCA(svd_solver='covariance_eigh') is less stable with numpy==2.0
findings:
  - title: Since 1.5, the default PCA() silently returns wrong variances and axes for tall data far from the origin
    verdict: defect
    problems:
      [sklearn-auto/centred-after-multiplying, sklearn-covariance-eigh/centred-after-multiplying,
       sklearn-1.10.0/centred-after-multiplying]
    results: ["offset[shift=1e4,dtype=float32]/k=2"]
    bug_report: true
    remark: >-
      From ten rows a column, the default is covariance_eigh, which subtracts n m m' from X'X. The docstring warns of
      data with a large range of singular values, but not of a large mean.
    confirm: ["{python}", "{here}/confirm.py", offset]
  - title: Many float32 rows far from the origin get variances that are several times too large, from the full SVD too
    verdict: defect
    problems: [sklearn-full/careless-mean, sklearn-randomized/careless-mean, sklearn-1.4.2/careless-mean]
    results: ["long-sum/k=3"]
    bug_report: true
    remark: The mean of a row-major array is a running float32 sum down each column, and its error counts as variance.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
  - title: With whiten=True, the default solver blows up components that are too small for the covariance to resolve
    verdict: documented limit
    problems: [sklearn-auto/note-unbounded-whitening, sklearn-1.10.0/note-unbounded-whitening]
    results: ["graded[condition=1e11]/k=6"]
    remark: >-
      The docstring says that covariance_eigh doubles the condition number, though not that the default may do this. It
      is known upstream as scikit-learn issue 29534.
    confirm: ["{python}", "{here}/confirm.py", whitening]
  - title: Where the default turns randomized, fit_transform and transform differ by several percent
    verdict: documented limit
    problems: [sklearn-auto/note-fit-transform-mismatch, sklearn-1.10.0/note-fit-transform-mismatch]
    results: ["large-gaussian/k=3"]
    remark: fit_transform returns U S from the sketch. The docstring calls the randomized solver approximate.
    confirm: ["{python}", "{here}/confirm.py", fit-transform]
