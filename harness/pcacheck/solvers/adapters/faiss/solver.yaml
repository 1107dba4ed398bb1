solvers:
  - id: faiss
    about: faiss's PCAMatrix, from the float32 covariance, or the Gram matrix for wide data.
    python: adapter.py:PCA
    interpreter: .venv/bin/python
    install:
      - ["{python}", -m, venv, .venv]
      - [.venv/bin/python, -m, pip, install, --quiet, faiss-cpu==1.16.1]
    accuracy: covariance
    precision: float32  # it converts every input
    values: sum-of-squares
