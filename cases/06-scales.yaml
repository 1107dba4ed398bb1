# A PCA does not depend on the unit of measurement.
defaults: {tags: [scale], behaviours: false}
cases:
  - id: scale
    about: Absolute thresholds and added constants show at small scales; squares of variances leave the range at 1e77.
    generator: {name: noise, n: 24, p: 5, decay: 0.6, drift: 2, seed: 41}
    scale: [1e-150, 1e-100, 1e-40, 1e-20, 1e-12, 1e-8, 1e-5, 1e-3, 1e3, 1e8, 1e20, 1e40, 1e100, 1e150]
    k: [2, 5]
  - id: scale-beyond-variance
    about: The variances cannot be held in float64, but a solver that claims SVD accuracy still owes the axes.
    generator: {name: noise, n: 24, p: 5, decay: 0.6, drift: 2, seed: 41}
    scale: [1e-310, 1e-200, 1e200, 1e300]
    k: [2]
  - id: scale-float32
    about: Single precision runs out of range much sooner.
    generator: {name: noise, n: 24, p: 5, decay: 0.6, drift: 2, seed: 42}
    scale: [1e-30, 1e-15, 1e-4, 1e4, 1e15, 1e30]
    dtype: float32
    k: [2]
    tags: [scale, float32]
  - id: small-stretched
    about: Equal diagonal entries and an off-diagonal one below 1e-15, which a Jacobi method may take for zero.
    rows: [[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]]
    scale: 1e-8
    k: [2]
  - id: small-units
    about: Data in thousandths, where a single-precision norm meets an absolute threshold.
    generator: {name: noise, n: 64, p: 6, decay: 0.6, seed: 43}
    scale: 1e-3
    dtype: [float64, float32]
    k: [3, 6]
  - id: column-scales
    about: Each column is in another unit, falling or rising; the order of elimination then matters.
    generator: {name: noise, n: 40, p: 5, decay: [1e-30, 1e-4, 0.1, 10, 1e4, 1e30], seed: 44}
    k: [2, 5]
  - id: column-scales-extreme
    about: Columns from both ends of the exponent range in one matrix.
    generator: {name: noise, n: 20, p: 5, seed: 45}
    column_scale: [1, 1e-300, 1e150, 1e-150, 3e149]
    k: [2, 5]
