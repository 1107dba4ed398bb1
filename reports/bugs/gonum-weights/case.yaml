# Written by pcacheck, checksum b579dc43d6bc
cases:
  - id: gonum-weights
    about: 'Shrunk by pcacheck. Exposes: gonum is affected by an earlier fit: wrong in fit with weights, then fit, on all
      the generic data tried with weights of 1.'
    rows:
      - [0, 0]
      - [1, 0]
      - [0, 1]
    weights: [1.0, 2.0, 1.0]
    k: [1]
