# Written by pcacheck, checksum b1a8f735d5bc
cases:
  - id: mlpack-input
    about: 'Shrunk by pcacheck. Exposes: mlpack overwrites its input: wrong with float64 input; right on similar data with
      float32 input.'
    rows:
      - [0, 0]
      - [1, 0]
      - [0, 1]
    k: [1]
