# Written by pcacheck, checksum 03e66e18bf7d
cases:
  - id: scipy-svds-propack-decomposition
    about: 'Shrunk by pcacheck. Exposes: scipy-svds-propack returns the same component twice: wrong with data of rank 1, 6
      columns and k = 2; right on like data with full rank.'
    rows:
      - [0, 0]
      - [0, 1]
    k: [2]
