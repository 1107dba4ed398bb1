solvers:
  - id: r-prcomp
    about: R's prcomp, an SVD of the centred data.
    command: [Rscript, adapter.R]
    install:
      - [Rscript, -e, library(jsonlite)]
    needs: "R with jsonlite; on Debian, r-base-core and r-cran-jsonlite"
    accuracy: svd
    precision: float64
    ddof: 1
    values: deviations
    axes: columns

  - id: r-princomp
    about: R's princomp, an eigendecomposition of the covariance over n.
    extends: r-prcomp
    options: {method: princomp}
    accuracy: covariance
    ddof: 0
    sign: first-entry
    limits: {wide: false}
