library: dask-ml
solvers: [dask-ml, dask-ml-randomized]
conventions: >-
  Variances over n - 1, axes in rows, the input's precision, and no documented sign rule. The default turns randomized,
  with no power steps, once either side of the data passes 500 and k is under 80% of the shorter side.
sources:
  - dask-ml 2025.1.0, dask_ml/decomposition/pca.py, the docstring of PCA, _get_solver, _fit and transform
  - "dask-ml issue 1023, PCA.transform fails if svd_solver=\"randomized\", and its pull request 1024"
findings:
  - title: With scikit-learn 1.9.1, transform raises AttributeError after a fit with svd_solver="randomized"
    verdict: defect
    problems: [dask-ml-randomized/scores]
    results: ["iris/k=2"]
    remark: >-
      Its constructor does not set power_iteration_normalizer, which the scikit-learn class that it extends reads when
      check_is_fitted asks for its tags. It is known upstream as dask-ml issue 1023.
    confirm: ["{python}", "{here}/confirm.py", transform]
  - title: Many float32 rows far from the origin get variances that are too large
    verdict: defect
    problems: [dask-ml/careless-mean, dask-ml-randomized/careless-mean]
    results: ["long-sum/k=3"]
    remark: _fit takes the mean in float32, as a running sum within each chunk, and its error counts as variance.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
