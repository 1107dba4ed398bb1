# Ill-conditioned matrices: the modes of LAPACK's test generator, and the classical constructions.
defaults: {tags: [ill-conditioned], behaviours: false}
cases:
  - id: lapack
    about: A spectrum mode of LAPACK's xLATMS; each breaks a different assumption about gaps and clusters.
    generator:
      {name: spectrum, n: 36, p: 8, seed: 11, mode: [one-large, one-small, geometric, arithmetic, log-uniform],
       condition: [100, 1e7]}
    k: [3, 8]
    tags: [ill-conditioned, lapack]
  - id: lapack-random
    about: LAPACK's sixth mode, uniformly random deviations, with gaps of every size.
    generator: {name: spectrum, n: 36, p: 8, mode: random, seed: 12}
    dtype: [float64, float32]
    k: [3, 8]
    tags: [lapack]
  - id: graded
    about: Forming the covariance squares the condition number, and a rank cut-off drops the small variances.
    generator: {name: spectrum, n: 200, p: 6, condition: [1e3, 1e5, 1e9, 1e11, 1e13, 1e15], seed: 13}
    k: [3, 6]
  - id: graded-float32
    about: In single precision the covariance loses everything below 3e-4 of the leading deviation.
    generator: {name: spectrum, n: 60, p: 6, condition: [100, 1e4, 1e7], seed: 14}
    dtype: float32
    k: [3, 6]
    tags: [ill-conditioned, float32]
  - id: graded-wide
    about: Axes recovered from the Gram matrix lose their orthogonality as the variances fall.
    generator: {name: spectrum, n: 8, p: 20, condition: [30, 1e6], seed: 15}
    k: [3, 7]
    tags: [ill-conditioned, wide]
  - id: lauchli
    about: Once mu squared drops below the rounding of 1, the covariance cannot see the small variances.
    generator: {name: lauchli, p: 5, mu: [1e-3, 1e-8, 1e-12]}
    mirror: true
    k: [2, 5]
  - id: hilbert
    about: Nearly dependent columns, on which classical Gram-Schmidt loses orthogonality.
    generator: {name: hilbert, n: 14, p: [5, 12]}
    k: [3, all]
  - id: wilkinson
    about: The leading pair agrees to many digits without being equal.
    generator: {name: wilkinson, p: [7, 21]}
    mirror: true
    k: [1, 4, all]
    tags: [ill-conditioned, near-ties]
  - id: rosser
    about: A double variance, three nearly equal ones, a tiny one and a zero; unshifted QR iteration stalls.
    rows:
      - [611, 196, -192, 407, -8, -52, -49, 29]
      - [196, 899, 113, -192, -71, -43, -8, -44]
      - [-192, 113, 899, 196, 61, 49, 8, 52]
      - [407, -192, 196, 611, 8, 44, 59, -23]
      - [-8, -71, 61, 8, 411, -599, 208, 208]
      - [-52, -43, 49, 44, -599, 411, 208, 208]
      - [-49, -8, 8, 59, 208, 208, 99, -911]
      - [29, -44, 52, -23, 208, 208, -911, 99]
    mirror: true
    k: [2, 8]
    tags: [ill-conditioned, near-ties]
  - id: kahan
    about: Pivoted QR does not reveal the small last singular value.
    generator: {name: kahan, p: [8, 24]}
    mirror: true
    k: [2, all]
  - id: hadamard
    about: Every entry of every axis has the same size and every column the same variance, so pivots and signs tie.
    generator: {name: hadamard, weights: [3, 8, 1, 6, 2, 7, 4, 5]}
    k: [1, 8]
    tags: [starts]
  - id: rank-deficient
    about: k runs up to and past an exact rank, where deflation leaves only rounding to iterate on.
    generator: {name: low-rank, n: 24, p: 7, rank: [1, 3], seed: 16}
    k: [1, 3, 4, 7]
    tags: [ill-conditioned, rank]
  - id: rank-deficient-rounded
    about: The null space holds rounding noise, where eigenvalues come out negative and their roots NaN.
    generator: {name: spectrum, n: 40, p: 10, rank: 4, seed: 17}
    dtype: [float64, float32]
    k: [4, 10]
    tags: [ill-conditioned, rank]
