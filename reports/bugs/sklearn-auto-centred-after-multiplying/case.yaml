# Written by pcacheck, checksum 795b2916aecf
cases:
  - id: sklearn-auto-centred-after-multiplying
    about: 'Shrunk by pcacheck. Exposes: sklearn-auto returns wrong variances: it centres after multiplying.'
    rows:
      - [0, 0]
      - [0, 0]
      - [0, 1]
      - [1, 0]
    tile: 5
    shift: 1.0e+11
    k: [1]
