solvers:
  - id: armadillo
    about: Armadillo's princomp, a full SVD of the centred data, in the release that the system has.
    command: [./adapter]
    install:
      - [c++, -std=c++17, -O2, adapter.cpp, -o, adapter, -larmadillo]
    needs: "a C++ compiler, Armadillo and nlohmann/json; on Debian, g++, libarmadillo-dev and nlohmann-json3-dev"
    accuracy: svd
    precision: float64
    ddof: 1
