solvers:
  - id: example
    about: The plain NumPy SVD that `pcacheck init` starts from.
    python: adapter.py:PCA
    accuracy: svd
    ddof: 1
    sparse: false
