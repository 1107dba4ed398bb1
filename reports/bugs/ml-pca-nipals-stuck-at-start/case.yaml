# Written by pcacheck, checksum b25f756f6998
cases:
  - id: ml-pca-nipals-stuck-at-start
    about: 'Shrunk by pcacheck. Exposes: ml-pca-nipals returns components in the wrong order: it is stuck at its fixed start
      vector.'
    rows:
      - [1, 0]
      - [-1, 0]
      - [0, 2]
    k: [1]
