# Written by pcacheck, checksum fbc626cfd984
cases:
  - id: mlnet-decomposition
    about: 'Shrunk by pcacheck. Exposes: mlnet returns wrong axes: wrong on mean-in-first-row/k=1; right once it is centred.'
    rows:
      - [2, -2]
      - [-2, 2]
      - [1, 1]
    shift: 10.0
    k: [1]
