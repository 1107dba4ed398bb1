library: ml-pca
package: ml-pca
solvers: [ml-pca, ml-pca-covariance, ml-pca-nipals]
skip:
  [million-rows, many-rows-float32, many-rows-offset, many-cells, uint8-squares, uint16-sums, "many-columns[p=2053]",
   columns-past-16-bits, side-past-512, side-past-1024, many-components, components-past-256, iterated-sparse]
largest: {max_rows: 10007, max_columns: 521}
summary: >-
  The default SVD was right on every case but one, of subnormal data. The faults that users may meet are in NIPALS.
conventions: >-
  Variances are over n - 1, except that NIPALS returns sums of squares; getLoadings has the axes in rows; float64; no
  sign rule.
sources:
  - ml-pca 4.1.1, src/pca.ts, the constructor, _computeWithNIPALS and getExplainedVariance
  - ml-matrix 6.15.1, src/dc/nipals.js, src/dc/evd.js and src/dc/svd.js
findings:
  - title: NIPALS ratios always sum to 1, however few components are kept
    verdict: defect
    reach: ordinary
    solvers: [ml-pca-nipals]
    check: ratios
    results: ["stretched-cloud/k=1", "ci-jobs/k=2"]
    remark: >-
      getExplainedVariance divides by the sum of the stored values, and NIPALS stores only those that it computed.
    confirm: [node, "{here}/confirm.js", ratios]
  - title: NIPALS returns a minor axis first when the first column is uncorrelated with the leading component
    verdict: defect
    reach: ordinary
    solvers: [ml-pca-nipals]
    check: decomposition
    results: ["diagonal-rising/k=1", "hidden-axis[orthogonal_to=first]/k=1"]
    bug_report: true
    remark: >-
      ml-matrix's nipals.js always starts from the first column, and ml-pca does not sort what it finds.
    confirm: [node, "{here}/confirm.js", start]
  - title: NIPALS returns NaN when the first column is constant, or is used up by earlier components
    verdict: defect
    reach: ordinary
    solvers: [ml-pca-nipals]
    check: decomposition
    results: ["digits/k=10", "diagonal-rising/k=3"]
    remark: >-
      nipals.js divides by the squared length of its start, the first column of the centred and deflated data.
    confirm: [node, "{here}/confirm.js", nan]
  - title: NIPALS returns wrong axes for data in small units
    verdict: defect
    reach: ordinary
    solvers: [ml-pca-nipals]
    check: decomposition
    results: ["small-stretched/k=2", "scale[scale=1e-5]/k=2"]
    remark: >-
      nipals.js stops once the squared change in the scores is at most 1e-10, whatever the size of the scores.
    confirm: [node, "{here}/confirm.js", threshold]
  - title: NIPALS silently returns a blend of two axes whose variances are close
    verdict: defect
    reach: ordinary
    solvers: [ml-pca-nipals]
    check: decomposition
    results: ["near-tie[gap=1e-3]/k=1"]
    remark: >-
      nipals.js gives up after 1000 steps without saying so, and ml-pca has no option for more.
    confirm: [node, "{here}/confirm.js", convergence]
  - title: NIPALS axes past the rank of the data are not orthogonal to the earlier ones
    verdict: defect
    reach: extreme
    solvers: [ml-pca-nipals]
    check: decomposition
    results: ["rank-deficient[rank=1]/k=3", "digits/k=64"]
    remark: >-
      _computeWithNIPALS iterates on the rounding errors that deflation leaves, and never orthogonalizes.
    confirm: [node, "{here}/confirm.js", past-rank]
  - title: The covariance method silently returns wrong variances for data near 1e-100
    verdict: defect
    reach: extreme
    solvers: [ml-pca-covariance]
    check: decomposition
    also: [ratios]
    results: ["scale[scale=1e-100]/k=5"]
    remark: >-
      tql2 in ml-matrix's evd.js multiplies two off-diagonal entries, el1 and e[l], and the product underflows.
    confirm: [node, "{here}/confirm.js", underflow]
  - title: The covariance method throws a TypeError for data near 1e100
    verdict: defect
    reach: extreme
    solvers: [ml-pca-covariance]
    check: execution
    results: ["scale[scale=1e100]/k=2"]
    remark: >-
      The same product in tql2 overflows, and the search for a small entry then runs past the end of the matrix.
    confirm: [node, "{here}/confirm.js", overflow]
  - title: The SVD's axes are not of unit length for subnormal data, near 1e-310
    verdict: defect
    reach: extreme
    solvers: [ml-pca]
    check: decomposition
    results: ["scale-beyond-variance[scale=1e-310]/k=2"]
    remark: >-
      ml-matrix's svd.js does not scale its input, so its norms are subnormal and hold fewer digits. Data near 1e-200 is
      right.
    confirm: [node, "{here}/confirm.js", subnormal]
