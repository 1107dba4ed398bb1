solvers:
  - id: mlpack-on-a-copy
    extends: mlpack
    about: mlpack's pca with copy_all_inputs=True, which leaves the caller's array alone.
    options: {copy_all_inputs: true}
