solvers:
  - id: spark
    about: Spark ML's PCA through pyspark, on one local thread.
    python: adapter.py:fit
    interpreter: venv/bin/python
    needs: Java 17 or later
    install:
      - ["{python}", -m, venv, venv]
      - [venv/bin/python, -m, pip, install, --quiet, pyspark==4.3.0, pyarrow==27.0.0, numpy]
    startup: 180
    accuracy: covariance
    precision: float64
    axes: columns
    scores: uncentred
    sparse: false  # the adapter makes dense vectors only
