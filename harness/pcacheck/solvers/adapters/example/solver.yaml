solvers:
  - id: example
    about: The plain NumPy SVD that `pcacheck init` starts from.
    python: adapter.py:fit
    accuracy: svd
    ddof: 1
