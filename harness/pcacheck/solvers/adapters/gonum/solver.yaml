solvers:
  - id: gonum
    about: gonum's stat.PC, an SVD of the centred and weighted data. One PC value serves all the fits of a model.
    command: [./adapter, -refit]
    install:
      - [go, build, -mod=mod, -o, adapter, .]
    needs: Go 1.25.9 or later
    accuracy: svd
    precision: float64
    ddof: 1  # with weights, VarsTo divides by their sum less one
