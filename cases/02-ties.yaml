# Equal and nearly equal variances. Any orthonormal basis of a tie is right.
defaults: {tags: [ties], behaviours: false}
cases:
  - id: stretched-cloud
    about: The all-ones vector is the minor axis, so a fixed start never leaves it. Both columns have equal variance.
    rows: [[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]]
    k: [1, 2]
    tags: [ties, starts, published]
  - id: isotropic-square
    about: The covariance is a multiple of the identity, so there is nothing to rotate and no gap to divide by.
    rows: [[1, 1], [1, -1], [-1, 1], [-1, -1]]
    k: [1, 2]
  - id: isotropic
    about: A flat spectrum, up to rounding. One start vector reaches only one direction of it.
    generator: {name: spectrum, n: 31, p: [3, 8], mode: flat, seed: 1}
    k: [1, 2, all]
    tags: [ties, flat]
  - id: nearly-flat
    about: All variances lie within a whisker of each other, so iterations crawl and seem to have converged.
    generator: {name: spectrum, n: 40, p: 7, mode: arithmetic, condition: [1.000001, 1.001, 1.1], seed: 2}
    k: [2, 7]
    tags: [ties, flat]
  - id: tie-at-top
    about: k cuts through a triple leading variance, or ends right after it.
    generator: {name: spectrum, n: 25, p: 6, deviations: [3, 3, 3, 2, 1, 0.5], seed: 3}
    k: [1, 2, 3, 6]
  - id: tie-in-middle
    about: k cuts through an inner tie. Finding vectors by their value picks one of them twice.
    generator: {name: hadamard, weights: [2, 5, 3, 3, 1, 3, 4, 1]}
    k: [3, 4, 8]
  - id: tie-on-axes
    about: A diagonal covariance whose tied variances are equal to the last bit.
    rows: [[1, 0, 0, 0], [0, 2, 0, 0], [0, 0, 2, 0], [0, 0, 0, 1]]
    mirror: true
    k: [1, 2, 4]
  - id: tied-halves
    about: Two large clusters, which tempt a solver to return axes that are not orthogonal inside each.
    generator: {name: spectrum, n: 50, p: 12, mode: halves, condition: 3, seed: 4}
    dtype: [float64, float32]
    k: [4, 12]
  - id: near-tie
    about: Pairs of variances a chosen gap apart expose early stopping, and values merged or sorted after rounding.
    generator:
      {name: spectrum, n: 30, p: 6, mode: pairs, condition: 4, seed: 5,
       gap: [0.1, 1e-2, 1e-3, 1e-4, 1e-6, 1e-8, 1e-10, 1e-12, 1e-14]}
    k: [1, 6]
    tags: [ties, near-ties]
  - id: near-tie-float32
    about: Nearly tied variances in single precision, where a small gap is below the rounding of the data.
    generator: {name: spectrum, n: 30, p: 6, mode: pairs, condition: 4, gap: [1e-2, 1e-5], seed: 6}
    dtype: float32
    k: [3]
    tags: [ties, near-ties, float32]
  - id: one-hot
    about: Balanced categories give a flat spectrum and an exact null axis along the all-ones vector.
    generator: {name: one-hot, n: [20, 23], p: 5}
    k: [2, 5]
    tags: [ties, counts]
  - id: one-hot-tall
    about: Over many rows, rounding pushes the null eigenvalue further below zero than a fixed cut-off allows.
    generator: {name: one-hot, n: 1000, p: 5}
    k: [1]
    tags: [ties, counts, tall]
