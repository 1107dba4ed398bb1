# Written by pcacheck
cases:
  - id: spark-decomposition
    about: 'Shrunk by pcacheck. Exposes: spark returns wrong axes.'
    rows:
      - [1000000001, 999999999, 0, 0]
      - [999999999, 1000000001, 0, 0]
    k: [1]
