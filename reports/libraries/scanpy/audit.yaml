library: scanpy
solvers: [scanpy, scanpy-chunked, scanpy-dask]
conventions: >-
  Axes in rows, the input's precision, and no documented sign rule. Variances are over n - 1, except that its own solver
  for dask arrays divides by n. We ask for float64 scores, since by default it rounds them to float32.
sources:
  - scanpy 1.11.5, scanpy/preprocessing/_pca/__init__.py, pca and its docstring
  - scanpy 1.11.5, scanpy/preprocessing/_pca/_dask.py, PCAEighDask and _cov_sparse_dask
findings:
  - title: With chunked=True, the scores of integer data are cut to integers, and negative ones wrap if the type is unsigned
    verdict: defect
    problems: [scanpy-chunked/integer-arithmetic]
    results: ["small-integers[dtype=uint8]/k=2", "small-integers[dtype=int64]/k=2"]
    bug_report: true
    remark: pca collects the scores in an array of the input's type, and only then converts it to the type that was asked for.
    confirm: ["{python}", "{here}/confirm.py", integer-scores]
  - title: With covariance_eigh, a dask array of integers gets wrong or negative variances once X'X overflows their type
    verdict: defect
    problems: [scanpy-dask/integer-arithmetic]
    results: ["small-integers[dtype=int16]/k=2", "large-int32/k=4"]
    remark: gram_block in _cov_sparse_dask multiplies each chunk by itself in the input's type.
    confirm: ["{python}", "{here}/confirm.py", integer-products]
  - title: With covariance_eigh, a dask array far from the origin gets wrong variances and axes
    verdict: defect
    problems: [scanpy-dask/centred-after-multiplying]
    results: ["offset[shift=1e4,dtype=float32]/k=2"]
    remark: _cov_sparse_dask subtracts m m' from X'X / n, for dense chunks too, and the two cancel.
    confirm: ["{python}", "{here}/confirm.py", offset]
  - title: With chunked=True, many float32 rows far from the origin get variances that are too large
    verdict: defect
    problems: [scanpy-chunked/decomposition]
    results: ["long-sum/k=3"]
    remark: >-
      The fault is in scikit-learn's IncrementalPCA.partial_fit, which centres each batch after the first by a float32
      mean. The error of that mean counts as variance.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
