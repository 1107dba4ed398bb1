solvers:
  - id: statsmodels-svd
    about: statsmodels' PCA of the centred data, by its default SVD.
    python: adapter.py:fit
    interpreter: .venv/bin/python
    install:
      - ["{python}", -m, venv, .venv]
      - [.venv/bin/python, -m, pip, install, --quiet, statsmodels==0.15.0]
    startup: 60
    accuracy: svd
    precision: float64  # it converts every input
    values: sum-of-squares
    axes: columns
    options: {method: svd}
  - id: statsmodels-eig
    extends: statsmodels-svd
    about: statsmodels' PCA, by the eigendecomposition of X'X.
    accuracy: covariance
    options: {method: eig}
  - id: statsmodels-nipals
    extends: statsmodels-svd
    about: statsmodels' PCA, by NIPALS.
    accuracy: iterative
    tolerance: 5e-8  # its own `tol`, on the relative change of the scores, which bounds the residual
    options: {method: nipals}
