# Constant, repeated and outlying rows and columns.
defaults: {tags: [degenerate], behaviours: false}
cases:
  - id: constant-column
    about: A column without variance, whose mean may not be exact; dropping it changes the shape of the axes.
    generator: {name: noise, n: 21, p: 3, decay: 0.5, seed: 51}
    pad: 1
    pad_value: [0, 0.1, 1e6]
    k: [2, 4]
  - id: zero-first-column
    about: The first column is zero, so a start or pivot taken from it is zero too.
    rows: [[0, 1, 4], [0, 3, 1], [0, -2, 2], [0, 5, -3], [0, 0, 7]]
    k: [1, 3]
  - id: constant-data
    about: No variance at all. Ratios are undefined, but the axes must be orthonormal or the input cleanly rejected.
    rows: [[1, 1, 1]]
    tile: 6
    scale: [0, 2.5]
    k: [1, 3]
  - id: duplicate-columns
    about: Copies of columns give an exact null space, and count twice in the leading axes.
    generator: {name: noise, n: 30, p: 4, decay: 0.7, seed: 52}
    repeat_columns: [1, 4]
    k: [2, all]
  - id: duplicate-rows
    about: Repeated rows carry weight; removing them changes the answer.
    rows: [[1, 2, 0], [1, 2, 0], [1, 2, 0], [4, -1, 2], [0, 0, 0], [0, 0, 0], [-3, 5, 1], [2, 2, 7], [1, 2, 0]]
    k: [1, 3]
  - id: two-points
    about: Many rows but only two distinct points, so the rank is one.
    rows: [[1, 2, 3, 4], [3, -1, 0, 5]]
    tile: 8
    k: [1, 2]
  - id: mean-in-first-row
    about: The first row equals the mean, so a start taken from it is zero.
    rows: [[2, 3], [0, 0], [4, 6], [3, 1], [1, 5]]
    k: [1, 2]
  - id: outlier
    about: The last row is far out. Clipping, a median centre, or a dropped last row all change the answer.
    generator: {name: noise, n: 51, p: 4, decay: 0.7, outlier: [30, 1e4, 1e9], seed: 53}
    k: [1, 4]
    tags: [outliers]
