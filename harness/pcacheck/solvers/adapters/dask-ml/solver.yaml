solvers:
  - id: dask-ml
    about: dask-ml's default PCA() on two chunks of rows, an SVD by tall-skinny QR unless it turns randomized.
    python: adapter.py:PCA
    interpreter: .venv/bin/python
    install:
      - ["{python}", -m, venv, .venv]
      - [.venv/bin/python, -m, pip, install, --quiet, dask-ml==2025.1.0, dask==2026.11.0, scikit-learn==1.9.1]
    env: {DASK_SCHEDULER: synchronous}
    startup: 120
    accuracy: svd
    loosest: approximate  # for the fits that turn randomized
    oversamples: 10  # or more, to make at least 20 columns
    power_steps: 0
    sparse: false  # the adapter makes dense chunks only
  - id: dask-ml-randomized
    extends: dask-ml
    about: dask-ml's PCA with svd_solver="randomized", which takes no power steps.
    accuracy: approximate
    options: {svd_solver: randomized}
