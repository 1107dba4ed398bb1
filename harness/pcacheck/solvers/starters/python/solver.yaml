# A solver is judged by what it claims here. Change each claim to that of your library. docs/solvers.md lists every key.
solvers:
  # Its name in reports and baselines.
  - id: mine
    # A class in scikit-learn's style, or a function fit(X, k) that returns a dict of outputs.
    python: adapter.py:PCA
    # The method, which sets the allowances: svd, covariance, approximate (randomized), or iterative with a `tolerance`.
    accuracy: svd
    # The arithmetic: float64 or float32. Leave this out if it follows the type of the input.
    precision: float64
    # Variances are divided by n - ddof.
    ddof: 1
    # What it returns as variances: variances, deviations, singular (values) or sum-of-squares.
    values: variances
    # Whether each axis is one of the rows of the components, or one of the columns.
    axes: rows
    # True if it takes SciPy's sparse matrices, which must then give the same answers.
    sparse: false
