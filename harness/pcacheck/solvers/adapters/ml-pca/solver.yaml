solvers:
  - id: ml-pca
    about: The npm package ml-pca with its default method, an SVD.
    command: [node, adapter.js]
    install:
      - [npm, install, --no-package-lock, --no-audit, --no-fund]
    needs: Node.js and npm
    accuracy: svd
    precision: float64
    ddof: 1

  - id: ml-pca-covariance
    about: ml-pca through an eigendecomposition of the covariance.
    extends: ml-pca
    options: {method: covarianceMatrix}
    accuracy: covariance

  - id: ml-pca-nipals
    about: ml-pca through NIPALS, one component at a time.
    extends: ml-pca
    options: {method: NIPALS}
    accuracy: iterative
    tolerance: 1.0e-5  # it stops when the squared change in the scores is at most 1e-10
    values: sum-of-squares
