# Written by pcacheck
cases:
  - id: scipy-svds-propack-decomposition
    about: 'Shrunk by pcacheck. Exposes: scipy-svds-propack returns the same component twice.'
    rows:
      - [0, 0]
      - [0, 1]
    k: [2]
