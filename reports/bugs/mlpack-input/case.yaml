# Written by pcacheck, checksum c1b02e7b4341
cases:
  - id: mlpack-input
    about: 'Shrunk by pcacheck. Exposes: mlpack overwrites its input: wrong with float64 input; right on like data with float32
      input.'
    rows:
      - [0, 0]
      - [1, 0]
      - [0, 1]
    k: [1]
