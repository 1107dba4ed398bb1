solvers:
  - id: onedal
    about: oneDAL through scikit-learn-intelex's default PCA(), which forms the covariance unless it turns randomized.
    python: adapter.py:PCA
    interpreter: .venv/bin/python
    install:
      - ["{python}", -m, venv, .venv]
      - [.venv/bin/python, -m, pip, install, --quiet, scikit-learn-intelex==2026.2.0, scikit-learn==1.9.1]
    needs: x86-64
    startup: 60
    accuracy: covariance
    loosest: approximate  # for the fits that turn randomized
    sign: largest-entry
    sparse: false  # it hands sparse data to scikit-learn
  - id: onedal-full
    extends: onedal
    about: oneDAL's SVD method, through scikit-learn-intelex's svd_solver="full".
    accuracy: svd
    loosest: svd
    options: {svd_solver: full}
