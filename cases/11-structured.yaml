# Small matrices as geometry and hand-typed tests have them. Their exact zeros and ties reach branches that random data
# never does, above all in closed forms for two or three columns and in Jacobi rotations.
defaults: {tags: [structured], behaviours: false, since: 2}
cases:
  # Exact low rank
  - id: line
    about: Points along the first coordinate. The second variance is exactly zero, and whitening divides by it.
    rows: [[0, 0, 0, 0], [1, 0, 0, 0], [2, 0, 0, 0], [3, 0, 0, 0], [4, 0, 0, 0], [5, 0, 0, 0], [6, 0, 0, 0], [7, 0, 0, 0]]
    k: [2]
    tags: [structured, rank]
    behaviours: true
  - id: vertical-line
    about: The slope is infinite, and the usual formula for the first axis of two columns gives the zero vector.
    rows: [[2, 1], [2, 3], [2, 4], [2, 9]]
    k: [1, 2]
    tags: [structured, rank]
  - id: falling-line
    about: Equal variances and a negative covariance. An angle from the arctangent of a ratio lands on the wrong axis.
    rows: [[0, 3], [1, 2], [2, 1], [3, 0]]
    k: [1, 2]
    tags: [structured, rank]
  - id: space-diagonal
    about: Every entry of the covariance is the same, so cross products of its rows all vanish.
    rows: [[1, 1, 1], [2, 2, 2], [3, 3, 3], [5, 5, 5]]
    k: [1, 3]
    tags: [structured, rank]
  - id: counting-rows
    about: The numbers from 1 to 12 in order, as a first test has them. The rank is two before centring and one after.
    rows: [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]
    k: [2, 3]
    tags: [structured, rank]
  - id: decimal-line
    about: A line typed in tenths, which rounding bends just enough to make a discriminant or a variance negative.
    rows: [[0.1, 0.2, 0.3], [0.2, 0.4, 0.6], [0.3, 0.6, 0.9], [0.7, 1.4, 2.1], [1.1, 2.2, 3.3]]
    dtype: [float64, float32]
    k: [3]
    tags: [structured, rank]
  - id: tilted-plane
    about: Points in the plane x + 2y = 2z, whose normal is the last axis and has no variance at all.
    rows: [[2, 0, 1], [0, 1, 1], [4, 1, 3], [-2, 3, 2], [6, -2, 1], [0, 0, 0]]
    k: [2, 3]
    tags: [structured, rank]
  - id: sum-columns
    about: Six columns that are sums and differences of two, so the null space has four dimensions.
    rows:
      - [1, 0, 1, 1, 2, -1]
      - [0, 1, 1, -1, 1, 0]
      - [2, 3, 5, -1, 7, -2]
      - [4, 1, 5, 3, 9, -4]
      - [-1, 2, 1, -3, 0, 1]
      - [3, 3, 6, 0, 9, -3]
      - [0, 0, 0, 0, 0, 0]
    k: [3, 6]
    tags: [structured, rank]

  # Rows and columns of ones
  - id: ones-but-one
    about: All cells are 1 but for one, so a single row and a single column carry all the variance.
    rows: [[1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 2, 1], [1, 1, 1]]
    k: [1, 3]
  - id: ones-and-zeros
    about: Rows of ones and rows of zeros. A reflection leaves exact zeros below it, and the next one divides by their norm.
    rows: [[1, 1, 1, 1, 1], [0, 0, 0, 0, 0], [1, 1, 1, 1, 1], [0, 0, 0, 0, 0], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]
    k: [2, 5]
    tags: [structured, rank]
  - id: staircase
    about: A triangle of ones. Its covariance reads the same from both ends, so the largest entries of each axis tie.
    rows: [[0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1]]
    k: [2, 4]
  - id: intercept-column
    about: A design matrix, whose first column is all ones. That column leads before centring and vanishes after it.
    rows: [[1, 0, 0], [1, 0.25, 0.0625], [1, 0.5, 0.25], [1, 0.75, 0.5625], [1, 1, 1]]
    k: [1, 3]

  # Ties and near ties in rotated frames
  - id: rotated-disc
    about: The two largest variances tie exactly in a tilted plane, where a cubic's roots meet and its arccosine is at -1.
    rows: [[2, 4, 4], [4, 2, -4], [2, -2, 1]]
    mirror: true
    k: [1, 3]
    tags: [structured, ties]
  - id: rotated-cigar
    about: The two smallest variances tie exactly around a tilted axis, so one formula gives the same vector twice.
    rows: [[6, 9, 18], [3, -6, 2], [6, 2, -3]]
    mirror: true
    k: [2, 3]
    tags: [structured, ties]
  - id: rotated-ball
    about: A triple tie typed in decimals. The covariance differs from the identity only by rounding, which is all noise.
    rows: [[0.36, 0.48, -0.8], [-0.8, 0.6, 0], [0.48, 0.64, 0.6]]
    mirror: true
    shift: 1
    k: [1, 3]
    tags: [structured, ties]
  - id: rotated-near-disc
    about: The two largest variances nearly tie. The roots of the characteristic cubic then keep half their digits.
    generator: {name: spectrum, n: 8, p: 3, mode: pairs, condition: 3, gap: [1e-5, 1e-8], seed: 141}
    k: [3]
    tags: [structured, near-ties]
  - id: rotated-needle
    about: A thin rod. Its two small variances differ by half, but seem tied beside the first.
    generator: {name: spectrum, n: 9, p: 3, deviations: [1, 1.2e-4, 1e-4], seed: 142}
    k: [3]
    tags: [structured, near-ties]
  - id: rotated-near-circle
    about: The discriminant of two nearly equal variances cancels if it is taken from the trace and the determinant.
    rows: [[3.00000003, 4.00000004], [-4, 3]]
    mirror: true
    k: [1, 2]
    tags: [structured, near-ties]
  - id: hexagon
    about: A regular hexagon in the plane x + y + z = 0, which has an exact tie and an exact zero together.
    rows: [[1, -1, 0], [0, 1, -1], [-1, 0, 1]]
    mirror: true
    k: [1, 3]
    tags: [structured, ties, rank]
  - id: cyclic-rows
    about: Each row is the last one turned by a place, so the variances tie in pairs and every column looks alike.
    rows: [[1, 2, 3, 4, 5], [5, 1, 2, 3, 4], [4, 5, 1, 2, 3], [3, 4, 5, 1, 2], [2, 3, 4, 5, 1]]
    k: [3, 5]
    tags: [structured, ties]

  # Nearly diagonal covariances
  - id: nearly-diagonal
    about: The axes lean by 1e-9, which a solver drops if it tests the squares of the off-diagonal entries.
    rows: [[1, 2e-9, -1e-9], [3e-9, 3, 2e-9], [-2e-9, 1e-9, 2]]
    mirror: true
    k: [1, 3]
  - id: nearly-diagonal-pair
    about: The first variance less the first diagonal entry cancels, and the usual formula builds an axis from it.
    rows: [[2, 1e-7], [0, 1]]
    mirror: true
    k: [2]
  - id: nearly-diagonal-tie
    about: Two equal diagonal entries, so a tiny covariance between them turns the axes by 45 degrees.
    rows: [[2, 1e-6, 0], [1e-6, 2, 0], [0, 0, 1]]
    mirror: true
    k: [1, 3]
    tags: [structured, near-ties]
  - id: corner-coupling
    about: Only the first and the last column are correlated, so the entries beside the diagonal are all zero.
    rows: [[3, 0, 0, 1], [0, 2, 0, 0], [0, 0, 4, 0], [1, 0, 0, 2]]
    mirror: true
    k: [2, 4]
  - id: separate-blocks
    about: Two groups of columns with no covariance between them. An iteration that starts in one never finds the other.
    rows: [[2, 1, 0, 0, 0], [1, 2, 0, 0, 0], [0, 0, 3, 1, 0], [0, 0, 1, 3, 1], [0, 0, 0, 1, 2]]
    mirror: true
    k: [2, 5]
    tags: [structured, starts]

  # One dominant column
  - id: dominant-middle-column
    about: Beside the middle column, the covariance of the other two is below a tolerance that is set by the norm.
    rows: [[1, 2, 1], [2, -3, 3], [4, 1, 3], [3, 5, 5], [6, -4, 6], [5, 0, 7]]
    column_scale: [1, 1e5, 1]
    k: [2, 3]
  - id: dominant-last-column
    about: The largest column comes last, so a reduction without pivoting mixes its rounding into all the others.
    rows: [[1, 0, 2, 3], [2, 1, 0, -1], [0, 3, 1, 4], [4, 2, 2, -5], [1, 1, 5, 2], [3, 4, 1, 0]]
    column_scale: [1, 1, 1, 1e8]
    k: [2, 4]
