library: linfa-reduction
package: linfa-reduction
solvers: [linfa]
summary: >-
  With few components of data in moderate units, its axes and singular values are mostly right. Its variances are wrong
  on nearly all data, so its scores and limits below say little more than that.
conventions: >-
  Variances are held to n - 1, the divisor that its whitening uses; axes in rows; float64; no documented sign rule.
sources:
  - linfa-reduction 0.8.1, src/pca.rs, PcaParams::fit and the methods of Pca
  - linfa-linalg 0.2.1, src/lobpcg/svd.rs, TruncatedSvd::decompose, and src/lobpcg/algorithm.rs, lobpcg
findings:
  - title: explained_variance divides by k - 1 instead of n - 1, so it is infinite for one component
    verdict: defect
    reach: ordinary
    rank: 3
    solvers: [linfa]
    check: decomposition
    results: ["iris/k=4", "stretched-cloud/k=1"]
    bug_report: true
    remark: >-
      explained_variance in pca.rs takes the number of singular values for the number of samples.
    confirm: [sh, "{here}/confirm.sh", divisor]
  - title: Ratios always sum to 1, however few components are kept
    verdict: defect
    reach: ordinary
    solvers: [linfa]
    check: ratios
    results: ["ci-jobs/k=2", "rows[n=1025]/k=2"]
    remark: >-
      explained_variance_ratio in pca.rs divides by the sum of the kept variances; the model does not store the total.
    confirm: [sh, "{here}/confirm.sh", ratios]
  - title: >-
      Axes and singular values are often silently wrong when k is a large share of the columns, as with three of Iris's
      four
    verdict: defect
    reach: ordinary
    solvers: [linfa]
    check: decomposition
    results: ["iris-standardized/k=3", "every-k/k=7"]
    remark: >-
      LOBPCG needs room for up to 3k independent vectors. Its check of the size is commented out in linfa-linalg's
      algorithm.rs, and decompose in svd.rs returns the best iterate of a failed or unfinished run as a success.
    confirm: [sh, "{here}/confirm.sh", eigensolver]
  - title: The fit panics on some finite data, such as the breast cancer measurements with k = 2
    verdict: defect
    reach: ordinary
    solvers: [linfa]
    check: execution
    results: ["breast-cancer/k=2", "scale[scale=1e20]/k=2"]
    remark: >-
      NaN arises inside LOBPCG, and sort_eig in linfa-linalg's eigh.rs panics on it.
    confirm: [sh, "{here}/confirm.sh", panic]
  - title: With whitening, inverse_transform does not give the data back
    verdict: defect
    reach: ordinary
    solvers: [linfa]
    check: reconstruction
    results: ["stretched-cloud/k=2"]
    remark: >-
      fit scales the stored axes to whiten, and inverse_transform multiplies by them again instead of undoing the scale.
    confirm: [sh, "{here}/confirm.sh", whitened-inverse]
  - title: Singular values below 1e-8 are all returned as 1e-8
    verdict: defect
    reach: demanding
    solvers: [linfa]
    check: singular-values
    results: ["scale[scale=1e-12]/k=5", "scale[scale=1e-12]/k=2"]
    remark: >-
      fit in pca.rs raises them to that floor whatever the scale of the data, which its documentation does not mention.
    confirm: [sh, "{here}/confirm.sh", floor]
