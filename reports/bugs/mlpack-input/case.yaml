# Written by pcacheck
cases:
  - id: mlpack-input
    about: 'Shrunk by pcacheck. Exposes: mlpack overwrites its input.'
    rows:
      - [0, 0]
      - [1, 0]
      - [0, 1]
    k: [1]
