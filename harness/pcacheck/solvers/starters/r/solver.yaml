# A solver is judged by what it claims here. Change each claim to that of your library. docs/solvers.md lists every key.
solvers:
  # Its name in reports and baselines.
  - id: mine
    # The program that speaks the protocol. It starts in this folder, without a shell.
    command: [Rscript, adapter.R]
    # What `pcacheck solvers --install` runs. This only checks that jsonlite is there.
    install:
      - [Rscript, -e, library(jsonlite)]
    # Shown when the install fails.
    needs: "R with jsonlite; on Debian, r-base-core and r-cran-jsonlite"
    # The method, which sets the allowances: svd, covariance, approximate (randomized), or iterative with a `tolerance`.
    accuracy: svd
    # The arithmetic: float64 or float32. Leave this out if it follows the type of the input.
    precision: float64
    # Variances are divided by n - ddof.
    ddof: 1
    # What it returns as variances: variances, deviations, singular (values) or sum-of-squares.
    values: deviations
    # Whether each axis is one of the rows of the components, or one of the columns.
    axes: columns
