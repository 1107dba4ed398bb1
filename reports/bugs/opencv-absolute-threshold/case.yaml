# Written by pcacheck, checksum c775e0cd69ce
cases:
  - id: opencv-absolute-threshold
    about: 'Shrunk by pcacheck. Exposes: opencv returns wrong axes: it has an absolute threshold or constant (scale dependence).'
    rows:
      - [0, 0]
      - [1, 0]
      - [0, 1]
    scale: 1e-08
    k: [2]
