solvers:
  - id: faiss-1.13.2
    extends: faiss
    about: faiss 1.13.2, in which a second training on wide data keeps part of the first.
    interpreter: .venv-1.13.2/bin/python
    install:
      - ["{python}", -m, venv, .venv-1.13.2]
      - [.venv-1.13.2/bin/python, -m, pip, install, --quiet, faiss-cpu==1.13.2]
