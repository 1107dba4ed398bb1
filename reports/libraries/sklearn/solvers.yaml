solvers:
  - id: sklearn-1.4.2
    extends: sklearn-auto
    about: The default PCA() of the last release before the covariance solver and the present sign rule.
    sign: largest-score
    interpreter: .venv-1.4.2/bin/python
    install:
      - ["{python}", -m, venv, .venv-1.4.2]
      - [.venv-1.4.2/bin/pip, install, --quiet, scikit-learn==1.4.2, numpy==1.26.4, scipy==1.13.1]
  - id: sklearn-1.10.0
    extends: sklearn-auto
    about: The default PCA() of a release that needs Python 3.12.
    interpreter: .venv-1.10.0/bin/python
    needs: micromamba
    install:
      - [micromamba, create, --yes, --quiet, --prefix, ./.venv-1.10.0, --channel, conda-forge, python=3.12, pip]
      - [.venv-1.10.0/bin/python, -m, pip, install, --quiet, scikit-learn==1.10.0]
