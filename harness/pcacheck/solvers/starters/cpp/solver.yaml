# A solver is judged by what it claims here. Change each claim to that of your library. docs/solvers.md lists every key.
solvers:
  # Its name in reports and baselines.
  - id: mine
    # The program that speaks the protocol. It starts in this folder, without a shell.
    command: [./adapter]
    # What `pcacheck solvers --install` runs. Run that again after each change to the source.
    install:
      - [c++, -std=c++17, -O2, adapter.cpp, -o, adapter, -larmadillo]
    # Shown when the install fails.
    needs: "a C++ compiler, Armadillo and nlohmann/json; on Debian, g++, libarmadillo-dev and nlohmann-json3-dev"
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
