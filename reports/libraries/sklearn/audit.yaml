library: scikit-learn
package: sklearn
solvers:
  [sklearn-1.4.2, sklearn-auto, sklearn-full, sklearn-covariance-eigh, sklearn-arpack, sklearn-randomized,
   sklearn-incremental, sklearn-1.10.0]
summary: >-
  The full SVD returns the right components on all but one case, and IncrementalPCA on all. The default of 1.5 and later
  is faster on tall data, and loses the answer when that data is far from the origin; svd_solver="full" avoids this.
conventions: >-
  Variances over n - 1, axes in rows, the input's precision. Each axis has its largest entry positive; 1.4.2 makes the
  largest score positive.
sources:
  - sklearn/decomposition/_pca.py, the docstring of PCA, _assess_dimension, _fit, _fit_full, _fit_truncated and fit_transform
  - sklearn/decomposition/_base.py, get_covariance, get_precision and _transform
findings:
  - title: >-
      Since 1.5, the default PCA() returns wrong variances and axes for tall data far from the origin, such as
      timestamps
    verdict: defect
    reach: ordinary
    rank: 1
    solvers: [sklearn-auto, sklearn-covariance-eigh, sklearn-1.10.0]
    check: decomposition
    also: [ratios]
    results: ["timestamp-column/k=2", "offset[shift=1e4,dtype=float32]/k=2"]
    bug_report: true
    remark: >-
      From ten rows a column, the default is covariance_eigh, which subtracts n m m' from X'X. The docstring warns of
      data with a large range of singular values, but not of a large mean.
    confirm: ["{python}", "{here}/confirm.py", offset]
  - title: With whiten=True, get_covariance and the likelihoods are those of another model
    verdict: defect
    reach: ordinary
    rank: 2
    solvers:
      [sklearn-auto, sklearn-full, sklearn-covariance-eigh, sklearn-arpack, sklearn-randomized, sklearn-incremental,
       sklearn-1.4.2, sklearn-1.10.0]
    check: probabilistic
    results: ["iris/k=2"]
    bug_report: true
    remark: >-
      With whitening, get_covariance and get_precision multiply components_ by the deviations, as if the stored axes had
      been whitened. They have unit length, so each variance enters twice. score and score_samples use that precision.
    upstream:
      scikit-learn issue 13898: https://github.com/scikit-learn/scikit-learn/issues/13898
    confirm: ["{python}", "{here}/confirm.py", covariance]
  - title: Many float32 rows far from the origin get variances that are several times too large, from the full SVD too
    verdict: defect
    reach: ordinary
    solvers: [sklearn-full, sklearn-randomized, sklearn-1.4.2]
    check: decomposition
    results: ["long-sum/k=3"]
    remark: >-
      The mean of a row-major array is a running float32 sum down each column, and its error counts as variance.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
  - title: A CSR matrix with duplicate entries gets wrong ratios, which can be negative
    verdict: defect
    reach: demanding
    solvers: [sklearn-auto, sklearn-arpack, sklearn-1.10.0]
    check: sparse-forms
    results: ["iris/k=1"]
    remark: >-
      SciPy allows duplicates, and reads them as their sum. mean_variance_axis takes each for a cell of its own, so the
      total variance is wrong. Most ways of building a CSR matrix sum them; otherwise, call sum_duplicates() first.
    confirm: ["{python}", "{here}/confirm.py", duplicates]
  - title: n_components="mle" keeps no component when the data is in very small units
    verdict: defect
    reach: demanding
    solvers: [sklearn-auto, sklearn-full, sklearn-covariance-eigh, sklearn-1.4.2, sklearn-1.10.0]
    check: mle
    results: ["planted-rank[scale=1e-9]/k=3"]
    remark: >-
      _assess_dimension rules out every variance below 1e-15, whatever the scale of the data.
    confirm: ["{python}", "{here}/confirm.py", mle]
  - title: In 1.4.2, whitening a component of no variance gives NaN
    verdict: defect
    reach: extreme
    solvers: [sklearn-1.4.2]
    check: finite-whitening
    results: ["zero-first-column/k=3", "wide-repeated-row[dtype=float32]/k=2"]
    remark: >-
      transform divides by a deviation of zero. 1.9.1 clips the deviation, and does not have the fault.
    confirm: ["{python}", "{here}/confirm.py", null-whitening]
  - title: With whiten=True, the default solver blows up components that are too small for the covariance to resolve
    verdict: documented limit
    reach: demanding
    solvers: [sklearn-auto, sklearn-1.10.0]
    check: unbounded-whitening
    results: ["graded[condition=1e11]/k=6"]
    remark: >-
      The docstring says that covariance_eigh doubles the condition number, though not that the default may do this.
    upstream:
      scikit-learn issue 29534: https://github.com/scikit-learn/scikit-learn/issues/29534
    confirm: ["{python}", "{here}/confirm.py", whitening]
  - title: Where the default turns randomized, fit_transform and transform differ by several percent
    verdict: documented limit
    reach: ordinary
    solvers: [sklearn-auto, sklearn-1.10.0]
    check: fit-transform-mismatch
    results: ["large-gaussian/k=3"]
    remark: >-
      fit_transform returns U S from the sketch. The docstring calls the randomized solver approximate.
    confirm: ["{python}", "{here}/confirm.py", fit-transform]
