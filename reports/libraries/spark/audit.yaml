library: Spark ML
solvers: [spark]
conventions: Ratios but no variances (the covariance is over n - 1), axes in columns, float64, no sign rule, and `transform` does not centre.
sources:
  - "mllib/linalg/distributed/RowMatrix.scala: computePrincipalComponentsAndExplainedVariance and computeCovariance"
  - "mllib/feature/PCA.scala: PCAModel.transform"
  - "pyspark 4.3.0, pyspark/ml/feature.py: the docstrings of PCAModel.pc and PCAModel.explainedVariance"
findings:
  - title: Data far from the origin gets wrong axes and NaN ratios once at least half of every row is zero.
    verdict: defect
    problems: [spark/decomposition]
    results: ["offset-padded/k=2"]
    bug_report: true
    remark: >-
      RowMatrix.computeCovariance counts zeros, even in dense vectors, and then turns to computeSparseVectorCovariance,
      which subtracts the mean after multiplying. A comment in that method admits the loss, but the documentation of
      computePrincipalComponentsAndExplainedVariance says that the data need not be centred.
    confirm: ["{python}", "{here}/confirm.py", offset]
