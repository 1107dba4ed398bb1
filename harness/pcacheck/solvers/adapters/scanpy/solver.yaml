solvers:
  - id: scanpy
    about: scanpy's pp.pca by its default route, which is scikit-learn's PCA with ARPACK.
    python: adapter.py:fit
    interpreter: .venv/bin/python
    install:
      - ["{python}", -m, venv, .venv]
      - [.venv/bin/python, -m, pip, install, --quiet, scanpy==1.11.5, scikit-learn==1.9.1, dask==2026.11.0]
    env: {DASK_SCHEDULER: synchronous}
    startup: 120
    accuracy: covariance  # ARPACK works on X'X
    sparse: true
    limits: {min_columns: 2, full: false}  # ARPACK needs k below min(n, p)
  - id: scanpy-chunked
    extends: scanpy
    about: scanpy's pp.pca with chunked=True, which feeds two chunks to scikit-learn's IncrementalPCA.
    options: {route: chunked}
    accuracy: approximate
    limits: {}
  - id: scanpy-dask
    extends: scanpy
    about: scanpy's own eigendecomposition of the covariance, for a dask array of two chunks.
    options: {route: dask}
    ddof: 0  # it forms E(XX) - E(X)E(X), unlike the other routes
    sparse: false  # the adapter makes dense chunks only
    limits: {}
