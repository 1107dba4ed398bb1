# Written by pcacheck, checksum 64ac66e0ced5
cases:
  - id: faiss-centred-after-multiplying
    about: 'Shrunk by pcacheck. Exposes: faiss returns wrong variances: it centres after multiplying.'
    rows:
      - [0, 0]
      - [1, 0]
      - [0, 1]
    shift: 10000.0
    k: [2]
