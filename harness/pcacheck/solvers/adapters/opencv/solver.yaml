solvers:
  - id: opencv
    about: OpenCV's PCACompute2, by Jacobi rotations of the covariance, or of the Gram matrix for wide data.
    python: adapter.py:PCA
    interpreter: .venv/bin/python
    install:
      - ["{python}", -m, venv, .venv]
      - [.venv/bin/python, -m, pip, install, --quiet, opencv-python-headless==5.1.0.95]
    accuracy: covariance
    ddof: 0
