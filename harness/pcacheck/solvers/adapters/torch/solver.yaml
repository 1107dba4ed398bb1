solvers:
  - id: torch
    about: PyTorch's randomized pca_lowrank, oversampled by five.
    python: adapter.py:fit
    interpreter: .venv/bin/python
    install:
      - ["{python}", -m, venv, .venv]
      # The Linux wheel links to the CUDA libraries, and cannot be imported without them.
      - [.venv/bin/python, -m, pip, install, --quiet, --no-compile, torch==2.13.0, numpy, scipy]
    needs: about 5 GB of disk on Linux
    startup: 120
    accuracy: approximate
    oversamples: 5
    power_steps: 2
    axes: columns
    sparse: true
    limits: {integers: false}  # it centres by torch.mean, which is documented to reject them
