# Written by pcacheck, checksum 4f6ca4d1d3b6
cases:
  - id: onedal-absolute-threshold
    about: 'Shrunk by pcacheck. Exposes: onedal returns wrong variances: it has an absolute threshold or constant (scale dependence).'
    rows:
      - [0, 0]
      - [0, 1]
      - [1, 0]
    scale: 1e-05
    dtype: float32
    k: [1]
