# Written by pcacheck, checksum 081ee0bd2dd4
cases:
  - id: linfa-wrong-divisor
    about: 'Shrunk by pcacheck. Exposes: linfa returns wrong variances: it uses a wrong divisor or another constant factor.'
    rows:
      - [0, 0]
      - [1, 0]
      - [0, 1]
    k: [2]
