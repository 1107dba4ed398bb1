# A solver is judged by what it claims here. Change each claim to that of your library. docs/solvers.md lists every key.
solvers:
  # Its name in reports and baselines.
  - id: mine
    # The program that speaks the protocol. It starts in this folder, without a shell.
    # Add -refit to have one model fitted twice, which shows stale state. gonum 0.18.0 fails that after a weighted fit.
    command: [./adapter]
    # What `pcacheck solvers --install` runs. Run that again after each change to the source.
    install:
      - [go, build, -mod=mod, -o, adapter, .]
    # Shown when the install fails.
    needs: Go 1.25.9 or later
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
