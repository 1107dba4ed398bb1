# Written by pcacheck
cases:
  - id: mlnet-decomposition
    about: 'Shrunk by pcacheck. Exposes: mlnet returns axes that are not orthonormal.'
    rows:
      - [2, -2]
      - [-2, 2]
      - [1, 1]
    shift: 10.0
    k: [1]
