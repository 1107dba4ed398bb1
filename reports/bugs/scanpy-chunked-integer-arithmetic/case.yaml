# Written by pcacheck, checksum 3917ad0ef32d
cases:
  - id: scanpy-chunked-integer-arithmetic
    about: "Shrunk by pcacheck. Exposes: scanpy-chunked returns wrong scores: it computes in the input's integer type."
    rows:
      - [0, 0]
      - [1, 0]
      - [0, 2]
    dtype: uint8
    k: [1]
