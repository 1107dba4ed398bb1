# A cheap case beyond each size at which libraries change method. No size is a multiple of a usual block.
# Most have full rank, a slowly falling spectrum and a mean, so that a sketch, a subsample or skipped centring shows.
defaults: {tags: [sizes], behaviours: false, since: 2}
cases:
  # Rows
  - id: million-rows
    about: Past a million rows and past 2^20. The mean drifts and the last row is far out, so every row must count.
    generator: {name: noise, n: 1048583, p: 3, decay: 0.5, drift: 2, outlier: 50, seed: 101}
    shift: 1
    k: [2]
    tags: [sizes, tall, batches]
  - id: many-rows-float32
    about: Past 2^18 rows in single precision, where a running sum stops taking in the digits of its terms.
    generator: {name: noise, n: 262147, p: 2, decay: 0.5, drift: 1, seed: 102}
    shift: 10
    dtype: float32
    k: [2]
    tags: [sizes, tall, float32]
  - id: many-rows-offset
    about: Past 100,000 rows, where a solver may turn to one pass over the data and subtract the mean last.
    generator: {name: noise, n: 100003, p: 5, decay: 0.6, seed: 103}
    shift: 1e7
    k: [3]
    tags: [sizes, tall, offset]
  - id: many-rows-graded
    about: So tall that forming the covariance is tempting, with variances that the covariance cannot hold.
    generator: {name: planted, n: 20011, p: 9, condition: 1e9, seed: 104}
    k: [9]
    tags: [sizes, tall, ill-conditioned]
  - id: many-cells
    about: Past 2^20 cells with neither side short, where work is cut into blocks by its size in memory.
    generator: {name: noise, n: 10007, p: 107, decay: 0.97, drift: 1, seed: 105}
    k: [6]
    tags: [sizes, tall, batches]
  - id: many-rows-column-major
    about: Blocks of rows are not contiguous in Fortran order, which shows only once there are several blocks.
    generator: {name: noise, n: 8209, p: 19, decay: 0.85, drift: 2, seed: 106}
    order: F
    k: [4]
    tags: [sizes, tall, batches, layout]

  # Columns. None is between 2,100 and 60,000 wide, where a covariance would fit in memory and take minutes.
  - id: many-columns
    about: Past 1,024 and 2,048 columns on few rows, where solvers turn to the Gram matrix or to blocks of columns.
    generator: {name: planted, n: 23, p: [1031, 2053], mode: power, seed: 107}
    shift: 0.5
    k: [4]
    tags: [sizes, wide]
  - id: many-columns-offset
    about: The Gram matrix of wide data cancels the answer if it is centred after the product.
    generator: {name: noise, n: 9, p: 1033, decay: 0.999, seed: 108}
    shift: 1e7
    k: [3]
    tags: [sizes, wide, offset]
  - id: columns-past-16-bits
    about: A column's index does not fit 16 bits, and the square of the width does not fit 32.
    generator: {name: planted, n: 6, p: 66001, condition: 4, seed: 109}
    shift: [0.5, 1e7]
    k: [3]
    tags: [sizes, wide]

  # The shorter side
  - id: side-past-128
    about: Both sides are past 128, where a direct method may give way to a blocked or an iterative one.
    generator: {name: planted, n: 211, p: 131, mode: power, seed: 110}
    shift: 1
    dtype: [float64, float32]
    k: [5]
  - id: side-past-256
    about: Both sides are past 256, so no index fits a byte; either one may be the shorter.
    generator: {name: planted, n: [263, 331], p: 269, mode: power, seed: 111}
    shift: 1
    k: [7]
  - id: side-past-512
    about: Wide data with both sides past 500 and 512, where defaults often become approximate.
    generator: {name: planted, n: 521, p: 613, mode: power, seed: 112}
    shift: 1
    k: [10]
    tags: [sizes, wide]
  - id: side-past-1024
    about: Both sides are past 1,000 and 1,024, where even careful libraries leave the full decomposition.
    generator: {name: planted, n: 1061, p: 1031, mode: power, seed: 113}
    shift: 1
    k: [5]

  # The number of components
  - id: many-components
    about: k lies just past a tenth, a half and four fifths of the width, and at its end, where solvers change method.
    generator: {name: planted, n: 173, p: 139, condition: 100, seed: 114}
    shift: 1
    k: [17, 71, 113, 138, 139]
  - id: components-past-256
    about: More components than a fixed buffer or a capped subspace holds.
    generator: {name: planted, n: 283, p: 271, condition: 100, seed: 115}
    shift: 1
    k: [259]

  # Sums that pass 2^31
  - id: int16-squares
    about: Readings of 12 bits. Each square fits 32 bits, but the sum of a column's squares does not.
    generator: {name: counts, n: 1009, p: 5, most: 4095, seed: 116}
    dtype: int16
    k: [3]
    tags: [sizes, integers]
  - id: uint16-sums
    about: Even the plain sum of a column passes 2^31, and so does the product of n and n - 1.
    generator: {name: counts, n: 70001, p: 3, most: 65535, seed: 117}
    dtype: uint16
    k: [2]
    tags: [sizes, integers, tall]
  - id: uint8-squares
    about: The pixels of an image, so many that the sum of their squares passes 2^32.
    generator: {name: counts, n: 210011, p: 3, most: 255, seed: 118}
    dtype: uint8
    k: [2]
    tags: [sizes, integers, tall]

  # Hard data, large enough that iterative and randomized solvers do not fall back on a dense method
  - id: iterated-offset
    about: A solver that centres inside its products loses the answer to cancellation.
    generator: {name: planted, n: 587, p: 61, condition: 1e4, seed: 119}
    shift: [1e4, 1e8]
    k: [4]
    tags: [sizes, offset]
  - id: iterated-tie
    about: One start vector reaches one direction of a triple variance, so Lanczos may skip the other two.
    generator: {name: planted, n: 587, p: 61, deviations: [3, 3, 3, 2, 1.5, 1, 0.8, 0.6, 0.4], floor: 0.1, seed: 120}
    k: [2, 4]
    tags: [sizes, ties]
  - id: iterated-near-tie
    about: Close pairs of variances look converged long before their axes are told apart.
    generator: {name: planted, n: 587, p: 61, mode: pairs, condition: 1e3, gap: 1e-6, seed: 121}
    k: [3]
    tags: [sizes, near-ties]
  - id: iterated-steep
    about: The fifth variance is 1e-12 of the first, so power steps that are not orthogonalized lose it.
    generator: {name: planted, n: 587, p: 61, rank: 7, condition: 1e9, floor: 1e-10, seed: 122}
    k: [5]
    tags: [sizes, ill-conditioned]
  - id: iterated-units
    about: An absolute tolerance stops an iteration at once in small units, and is never met in large ones.
    generator: {name: planted, n: 587, p: 61, condition: 1e4, seed: 123}
    scale: [1e-100, 1e-9, 1e9, 1e100]
    k: [3]
    tags: [sizes, scale]
  - id: iterated-float32
    about: A tolerance that was chosen for double precision is never met in single.
    generator: {name: planted, n: 587, p: 61, condition: 1e4, seed: 124}
    shift: 2
    dtype: float32
    k: [4]
    tags: [sizes, float32]
  - id: iterated-wide
    about: On wide data an iteration runs on the transpose, and the mean must still come off the columns.
    generator: {name: planted, n: 61, p: 587, condition: 1e4, seed: 125}
    shift: 100
    k: [4]
    tags: [sizes, wide, offset]
  - id: iterated-sparse
    about: Counts with too many cells to be made dense. They must be centred without filling in the zeros.
    generator: {name: sparse-counts, n: 4099, p: 1009, density: 0.01, groups: 7, boost: 8, seed: 126}
    k: [4]
    tags: [sizes, sparse, counts]

  # What a randomized solver owes
  - id: sketch-low-rank
    about: The rank is at most k, so a sketch loses nothing and its answer must be exact.
    generator: {name: low-rank, n: [520], p: [60], rank: 3, seed: 127}
    shift: 3
    k: [3, 5]
    tags: [sketch, rank]
  - id: sketch-low-rank
    about: Wide data of rank at most k, where a sketch is taken of the transpose and must be exact.
    generator: {name: low-rank, n: [60], p: [520], rank: 3, seed: 128}
    shift: 3
    k: [3, 5]
    tags: [sketch, rank, wide]
  - id: sketch-large-gap
    about: Five deviations stand far above the rest, so even a plain sketch must be nearly exact.
    generator: {name: planted, n: 520, p: 120, deviations: [2, 1.6, 1.3, 1, 0.8], floor: 1e-7, seed: 129}
    k: [5]
    tags: [sketch]
  - id: sketch-quality
    about: The spectrum falls so slowly that each power step, and the oversampling, shows in the variance that is missed.
    generator: {name: planted, n: 600, p: 200, mode: power, exponent: 0.5, seed: 130}
    k: [5]
    tags: [sketch, quality]
  - id: sketch-spike
    about: One loud component above a slowly falling spectrum. Power steps without normalization lose all the others.
    generator:
      {name: planted, n: 503, p: 71, floor: 0.2, seed: 131,
       deviations: [100, 1, 0.71, 0.58, 0.5, 0.45, 0.41, 0.38, 0.35, 0.33, 0.32, 0.3, 0.29, 0.28, 0.27, 0.26, 0.25]}
    k: [5]
    tags: [sketch, quality]
