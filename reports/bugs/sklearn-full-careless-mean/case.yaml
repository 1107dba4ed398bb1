# Written by pcacheck
cases:
  - id: sklearn-full-careless-mean
    about: 'Shrunk by pcacheck. Exposes: sklearn-full returns wrong variances: it sums the mean carelessly.'
    rows:
      - [0, 0]
      - [0, 1]
      - [1, 0]
    tile: 1125
    shift: 12346.1
    dtype: float32
    k: [1]
