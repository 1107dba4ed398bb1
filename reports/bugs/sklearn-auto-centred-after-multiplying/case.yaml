# Written by pcacheck
cases:
  - id: sklearn-auto-centred-after-multiplying
    about: 'Shrunk by pcacheck. Exposes: sklearn-auto returns wrong variances: it centres after multiplying.'
    rows:
      - [0, 0]
      - [0, 0]
      - [0, 1]
      - [1, 0]
    tile: 5
    shift: 10000.0
    dtype: float32
    k: [1]
