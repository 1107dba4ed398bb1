# Other forms of the problem, and of the calls.
defaults: {since: 2, behaviours: false}
cases:
  - id: bad-input
    about: Plain data, into which a check puts one NaN or one infinity, and on which it asks for too many components.
    generator: {name: noise, n: 31, p: 4, decay: 0.6, seed: 171}
    shift: 1
    k: [2]
    tags: [bad-input]
  - id: bad-input-far-in
    about: The NaN or infinity lies thousands of rows in, past the sample that a quick test for it would look at.
    generator: {name: noise, n: 4099, p: 3, decay: 0.6, seed: 179}
    shift: 1
    k: [2]
    tags: [bad-input]
  - id: whole-weights
    about: Whole weights count as repeated rows. An unweighted mean, or weights that are squared, give another answer.
    rows: [[1, 2, 0], [4, -1, 2], [0, 0, 3], [-3, 5, 1], [2, 2, 7], [6, 1, 1], [5, 8, 2]]
    weights: [3, 1, 2, 5, 1, 4, 2]
    k: [1, 3]
    tags: [weights]
  - id: resampled-weights
    about: Counts from a bootstrap. They average 1, so their sum looks like that of no weights at all.
    rows: [[1, 2, 0], [4, -1, 2], [0, 0, 3], [-3, 5, 1], [2, 2, 7], [6, 1, 1], [5, 8, 2]]
    weights: [2, 0, 1, 1, 0, 2, 1]
    k: [2]
    tags: [weights]
  - id: zero-weights
    about: A row with weight zero counts as dropped, however far out it lies.
    rows: [[90, -70, 40], [1, 2, 0], [4, -1, 2], [0, 0, 3], [-3, 5, 1], [2, 2, 7], [-50, 20, 80], [6, 1, 1]]
    weights: [0, 1, 1, 1, 1, 1, 0, 1]
    k: [2]
    tags: [weights]
  - id: fractional-weights
    about: Unequal weights that are not whole, on data in small units or far from the origin.
    rows: [[1, 2, 0], [4, -1, 2], [0, 0, 3], [-3, 5, 1], [2, 2, 7], [6, 1, 1], [5, 8, 2]]
    weights: [0.25, 1.7, 0.01, 0.6, 2.2, 0.9, 0.3]
    tile: 6
    scale: [1, 1e-6]
    shift: [0, 1e3]
    k: [2]
    tags: [weights]
  - id: weighted-integers
    about: Weights that are not whole must not take on the integer type of the data.
    rows: [[1, 2, 0], [4, -1, 2], [0, 0, 3], [-3, 5, 1], [2, 2, 7], [6, 1, 1], [5, 8, 2]]
    weights: [0.25, 1.7, 3.5, 0.6, 2.2, 0.9, 1.3]
    dtype: [int32, float32]
    k: [2]
    tags: [weights, integers]
  - id: wide-weights
    about: The route for wide data must weight the Gram matrix on both sides.
    generator: {name: noise, n: 6, p: 11, decay: 0.8, seed: 172}
    weights: [2, 1, 4, 1, 3, 7]
    k: [3]
    tags: [weights, wide]
  - id: long-stream
    about: Batches of tens of thousands of rows, where the product of two batch sizes passes 2^31 and 2^32.
    generator: {name: noise, n: 131101, p: 3, decay: 0.5, drift: 4, seed: 173}
    k: [2]
    tags: [sizes, batches, tall, stream]
  - id: offset-stream
    about: Batches, sparse storage and refits far from the origin, where each may have its own way to centre.
    generator: {name: noise, n: 61, p: 4, decay: 0.6, drift: 3, seed: 174}
    shift: 1e6
    k: [2]
    tags: [offset, batches]
    behaviours: true
  - id: sparse-integers
    about: Counts as they are stored, in a small integer type, whose squares overflow on the sparse and streaming routes.
    generator: {name: counts, n: 64, p: 6, density: 0.4, most: 250, seed: 175}
    dtype: [uint8, int64]
    k: [2]
    tags: [counts, sparse, integers]
    behaviours: true
  - id: empty-rows-and-columns
    about: In sparse storage, an empty row or column has no entry at all. Here they come first, last and in between.
    rows: [[0, 0, 0, 0, 0, 0], [0, 4, 0, 1, 0, 0], [0, 0, 0, 7, 2, 0], [0, 0, 0, 0, 0, 0], [0, 9, 0, 0, 3, 0],
           [0, 1, 0, 0, 0, 0], [0, 0, 0, 5, 0, 0], [0, 0, 0, 0, 0, 0]]
    tile: 5
    k: [2]
    tags: [counts, sparse]
    behaviours: true
  - id: whole-then-fractional
    about: The first rows are whole numbers, so a table that is read in chunks gives integers first and floats later.
    rows: [[3, 1], [7, 2], [4, 6], [9, 5], [1, 0], [6, 8], [8, 3], [2, 4],
           [5.5, 1.25], [0.75, 2.5], [8.25, 6.5], [3.5, 3.75], [6.75, 0.5], [9.5, 7.25], [1.5, 5.75], [4.25, 2.5]]
    k: [2]
    tags: [batches, integers]
    behaviours: true
  - id: indicators
    about: Zeros and ones, which are also given as Booleans. NumPy adds those by "or", so their products count nothing.
    generator: {name: counts, n: 43, p: 5, most: 1, density: 0.4, seed: 180}
    dtype: uint8
    k: [2]
    tags: [counts, integers]
    behaviours: true
  - id: centred-rows
    about: Each row sums to zero, as log-ratios do. The mean of all cells is then zero, but no column's mean is.
    rows: [[5, -1, 2, -6], [7, -4, 1, -4], [2, 1, 4, -7], [9, -2, -3, -4], [4, -5, 3, -2], [6, 0, 3, -9]]
    k: [2]
    tags: [offset]
  - id: planted-rank
    about: Three components above a floor of noise, which is what probabilistic PCA and Minka's choice of k assume.
    generator: {name: spectrum, n: 80, p: 8, deviations: [5, 3, 2, 1.1, 1.05, 1, 0.95, 0.9], seed: 176}
    scale: [1, 1e-9]
    shift: 2e-9
    k: [3]
    tags: [probabilistic]
    behaviours: true
  - id: many-small-columns
    about: Forty variances near 1e-10. Their product, the determinant in a likelihood, is outside the range of float64.
    generator: {name: noise, n: 90, p: 40, decay: 0.95, drift: 2, seed: 177}
    scale: 1e-5
    k: [3]
    tags: [probabilistic, scale]
    behaviours: true
  - id: almost-rank-three
    about: By Minka's formula, two components have 6% more evidence than three. A small mistake in any term tips it.
    generator: {name: spectrum, n: 60, p: 6, deviations: [5, 3, 1.447, 1.05, 1, 0.95], seed: 178}
    k: [2]
    tags: [probabilistic]
    behaviours: true
  - id: barely-rank-three
    about: By Minka's formula, three components have 6% more evidence than two. A small mistake in any term tips it.
    generator: {name: spectrum, n: 60, p: 6, deviations: [5, 3, 1.453, 1.05, 1, 0.95], seed: 178}
    k: [2]
    tags: [probabilistic]
    behaviours: true
