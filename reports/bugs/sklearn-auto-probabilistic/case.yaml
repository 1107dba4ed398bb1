# Written by pcacheck, checksum 607e136050d5
cases:
  - id: sklearn-auto-probabilistic
    about: 'Shrunk by pcacheck. Exposes: sklearn-auto returns a wrong covariance, precision or likelihood: wrong in fit with
      whitening, then get_covariance, on all the generic data tried.'
    rows:
      - [0, 0]
      - [1, 0]
      - [0, 1]
    k: [1]
