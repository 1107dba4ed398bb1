# Edge shapes, and both sides of the sizes at which libraries switch method or start a new batch.
defaults: {tags: [shapes], behaviours: false}
cases:
  - id: one-column
    about: The covariance is a scalar, which some code cannot index.
    rows: [[1], [4], [2], [9], [5]]
    k: [1]
  - id: two-rows
    about: The fewest rows possible, where dividing by n halves the variance.
    generator: {name: counts, n: 2, p: [1, 2, 5], seed: 71}
    k: [1, all]
  - id: square
    about: Rows cannot be told from columns by the shape, and the last variance is zero.
    generator: {name: noise, n: 7, p: 7, decay: 0.8, seed: 72}
    shift: 1
    k: [1, 6, 7]
  - id: near-square
    about: One row either side of square, where a solver changes between the covariance and the Gram matrix.
    generator: {name: noise, n: [8, 10], p: 9, decay: 0.8, seed: 73}
    shift: 1
    k: [3, all]
  - id: wide
    about: More columns than rows. The last axis lies in the null space, and a reused model may keep old values.
    generator: {name: spectrum, n: 5, p: 12, condition: 4, seed: 74}
    shift: 1
    k: [2, 4, 5]
    tags: [shapes, wide]
    behaviours: true
  - id: very-wide
    about: Hundreds of columns on few rows, as in genomics.
    generator: {name: spectrum, n: 10, p: [130, 520], condition: 6, seed: 75}
    shift: 0.5
    k: [3]
    tags: [shapes, wide]
  - id: every-k
    about: Each k from 1 to p, for code that switches method on k or is off by one.
    generator: {name: spectrum, n: 45, p: 10, condition: 12, seed: 76}
    shift: 3
    k: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  - id: drifting
    about: The mean moves along the rows, so batches must be merged with their differing means.
    generator: {name: noise, n: 101, p: 5, decay: 0.7, drift: 8, seed: 77}
    k: [2, 5]
    behaviours: true
  - id: rows-per-column
    about: Either side of five and ten rows a column, where scikit-learn starts a batch or turns to the covariance.
    generator: {name: noise, n: [20, 21, 39, 40], p: 4, decay: 0.6, seed: 78}
    shift: 2
    k: [2]
  - id: rows
    about: At and just past the usual batch sizes, where a last, short batch is dropped or given full weight.
    generator: {name: noise, n: [64, 65, 128, 129, 256, 257, 500, 501, 1000, 1001, 1024, 1025], p: 3, decay: 0.5, drift: 2, seed: 79}
    k: [2]
    tags: [shapes, batches]
  - id: tall
    about: Past the sizes at which a solver may subsample the rows or count them in 16 bits.
    generator: {name: noise, n: [4097, 10001, 66000], p: 2, decay: 0.5, drift: 2, seed: 80}
    k: [2]
    tags: [shapes, tall, batches]
  - id: columns
    about: Either side of the block sizes in LAPACK and in vectorized loops.
    generator: {name: spectrum, n: 70, p: [16, 17, 25, 26, 32, 33, 65], condition: 30, seed: 81}
    shift: 1
    k: [4]
  - id: large-gaussian
    about: Large enough that libraries turn to randomized methods, with a spectrum too flat for them to resolve.
    generator: {name: noise, n: 600, p: 100, seed: 82}
    k: [3]
    tags: [shapes, sizes]
    behaviours: true
  - id: large-graded
    about: Either side of scikit-learn's switch to its randomized solver, with a spectrum that it can resolve.
    generator: {name: spectrum, n: [500, 501], p: 52, condition: 1e3, seed: 83}
    shift: 1
    k: [5, 45]
    tags: [shapes, sizes]
