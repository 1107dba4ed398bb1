library: scanpy
package: scanpy
solvers: [scanpy, scanpy-chunked, scanpy-dask]
summary: >-
  The default route, on dense data, passed every result that was judged. The faults are in the chunked and dask routes,
  and in one rare form of sparse matrix.
conventions: >-
  Axes in rows, the input's precision, and no documented sign rule. Variances are over n - 1, except that its own solver
  for dask arrays divides by n. We ask for float64 scores, since by default it rounds them to float32.
sources:
  - scanpy 1.11.5, scanpy/preprocessing/_pca/__init__.py, pca and its docstring
  - scanpy 1.11.5, scanpy/preprocessing/_pca/_dask.py, PCAEighDask and _cov_sparse_dask
findings:
  - title: >-
      With chunked=True, the scores of integer data are cut to integers, and negative ones wrap if the type is unsigned
    verdict: defect
    reach: ordinary
    rank: 6
    solvers: [scanpy-chunked]
    check: scores
    results: ["small-integers[dtype=uint8]/k=2", "small-integers[dtype=int64]/k=2"]
    bug_report: true
    remark: >-
      pca collects the scores in an array of the input's type, and only then converts it to the type that was asked for.
    confirm: ["{python}", "{here}/confirm.py", integer-scores]
  - title: With covariance_eigh, a dask array of integers gets wrong or negative variances once X'X overflows their type
    verdict: defect
    reach: ordinary
    solvers: [scanpy-dask]
    check: decomposition
    results: ["int16-squares/k=3", "small-integers[dtype=int16]/k=2"]
    remark: >-
      gram_block in _cov_sparse_dask multiplies each chunk by itself in the input's type.
    confirm: ["{python}", "{here}/confirm.py", integer-products]
  - title: With covariance_eigh, a dask array far from the origin gets wrong variances and axes
    verdict: defect
    reach: ordinary
    solvers: [scanpy-dask]
    check: decomposition
    results: ["offset[shift=1e4,dtype=float32]/k=2"]
    remark: >-
      _cov_sparse_dask subtracts m m' from X'X / n, for dense chunks too, and the two cancel.
    confirm: ["{python}", "{here}/confirm.py", offset]
  - title: With chunked=True, many float32 rows far from the origin get variances that are too large
    verdict: defect
    reach: ordinary
    solvers: [scanpy-chunked]
    check: decomposition
    results: ["long-sum/k=3"]
    remark: >-
      The fault is in scikit-learn's IncrementalPCA.partial_fit, which centres each batch after the first by a float32
      mean. The error of that mean counts as variance.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
  - title: A CSR matrix with duplicate entries gets wrong ratios
    verdict: defect
    reach: demanding
    solvers: [scanpy]
    check: sparse-forms
    results: ["iris/k=1"]
    remark: >-
      The fault is in scikit-learn's PCA, to which pca hands the matrix. Calling sum_duplicates() first avoids it.
    confirm: ["{python}", "{here}/confirm.py", duplicates]
