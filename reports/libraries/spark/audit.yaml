library: Spark ML
package: pyspark
solvers: [spark]
skip: [million-rows, "many-columns[p=2053]", side-past-1024]
largest: {max_rows: 10007, max_columns: 521}
summary: >-
  It was right but for two paths that it takes only for special data: very wide, or mostly zero.
conventions: >-
  Ratios but no variances (the covariance is over n - 1), axes in columns, float64, no sign rule, and `transform` does
  not centre.
sources:
  - "mllib/linalg/distributed/RowMatrix.scala: computePrincipalComponentsAndExplainedVariance and computeCovariance"
  - "mllib/feature/PCA.scala: PCAModel.transform"
  - "pyspark 4.3.0, pyspark/ml/feature.py: the docstrings of PCAModel.pc and PCAModel.explainedVariance"
findings:
  - title: Past 65,535 columns, explainedVariance sums to 1 however few components are kept
    verdict: defect
    reach: ordinary
    solvers: [spark]
    check: ratios
    results: ["columns-past-16-bits[shift=0.5]/k=3"]
    remark: >-
      For such data, computePrincipalComponentsAndExplainedVariance computes only k singular values, and divides by the
      sum of their squares. Narrower data is divided by the total variance.
    confirm: ["{python}", "{here}/confirm.py", very-wide]
  - title: Data far from the origin gets wrong axes and NaN ratios once at least half of every row is zero
    verdict: defect
    reach: demanding
    solvers: [spark]
    check: decomposition
    results: ["offset-padded/k=2"]
    bug_report: true
    remark: >-
      RowMatrix.computeCovariance counts zeros, even in dense vectors, and then turns to computeSparseVectorCovariance,
      which subtracts the mean after multiplying. A comment in that method admits the loss, but the documentation of
      computePrincipalComponentsAndExplainedVariance says that the data need not be centred.
    confirm: ["{python}", "{here}/confirm.py", offset]
