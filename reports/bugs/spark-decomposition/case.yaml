# Written by pcacheck, checksum b27eccd11541
cases:
  - id: spark-decomposition
    about: 'Shrunk by pcacheck. Exposes: spark returns wrong axes: wrong on offset-padded/k=2; right once it is centred, or
      it is rotated, or 1% of noise is added.'
    rows:
      - [1000000000, 999999999, 0, 0]
      - [999999999, 1000000000, 0, 0]
    k: [2]
