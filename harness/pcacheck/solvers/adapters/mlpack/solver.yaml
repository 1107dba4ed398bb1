solvers:
  - id: mlpack
    about: mlpack's pca with its default flags, an exact SVD; the option decomposition_method picks another.
    python: adapter.py:fit
    interpreter: .venv/bin/python
    install:
      - ["{python}", -m, venv, .venv]
      - [.venv/bin/python, -m, pip, install, --quiet, mlpack==4.8.0]
    startup: 60
    accuracy: svd
    loosest: approximate  # for the other methods
    precision: float64  # it converts every input
