library: dask-ml
package: dask_ml
solvers: [dask-ml, dask-ml-randomized]
summary: >-
  Its exact solver returns the right components on all but one case. Past 500 rows or columns the default is a rough
  sketch; iterated_power=2 makes it a good one.
conventions: >-
  Variances over n - 1, axes in rows, the input's precision, and no documented sign rule. The default turns randomized,
  with no power steps, once either side of the data passes 500 and k is under 80% of the shorter side.
sources:
  - dask-ml 2025.1.0, dask_ml/decomposition/pca.py, the docstring of PCA, _get_solver, _fit and transform
findings:
  - title: With scikit-learn 1.9.1, transform raises AttributeError after a fit with svd_solver="randomized"
    verdict: defect
    reach: ordinary
    solvers: [dask-ml-randomized]
    check: scores
    results: ["iris/k=2"]
    remark: >-
      Its constructor does not set power_iteration_normalizer, which the scikit-learn class that it extends reads when
      check_is_fitted asks for its tags.
    upstream:
      dask-ml issue 1023: https://github.com/dask/dask-ml/issues/1023
    confirm: ["{python}", "{here}/confirm.py", transform]
  - title: Many float32 rows far from the origin get variances that are too large
    verdict: defect
    reach: ordinary
    solvers: [dask-ml, dask-ml-randomized]
    check: decomposition
    results: ["long-sum/k=3"]
    remark: >-
      _fit takes the mean in float32, as a running sum within each chunk, and its error counts as variance.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
  - title: Whitening a component of no variance gives NaN
    verdict: defect
    reach: extreme
    solvers: [dask-ml]
    check: finite-whitening
    results: ["zero-first-column/k=3"]
    remark: >-
      transform divides by a deviation of zero.
    confirm: ["{python}", "{here}/confirm.py", null-whitening]
  - title: Where the default turns randomized, a variance can be under half of the true one
    verdict: documented limit
    reach: ordinary
    solvers: [dask-ml]
    check: silent-approximation
    results: ["side-past-512/k=10"]
    remark: >-
      The docstring says that the default turns randomized and that iterated_power is 0, and such a sketch is this rough
      when the variances fall slowly. It speaks of data larger than 500 x 500, but _get_solver asks only that one side
      is past 500.
    confirm: ["{python}", "{here}/confirm.py", sketch]
