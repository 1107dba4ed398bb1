# Inputs on which `pcacheck hunt` showed a kind of defect in a real library that the rest of the suite did not.
defaults: {tags: [structured, rank, wide], behaviours: false, since: 2}
cases:
  # Wide data of exact rank one. The route through the Gram matrix multiplies the data by an eigenvector of no variance
  # and normalizes the product. Here that is a multiple of the first axis, which then comes back twice.
  - id: wide-repeated-row
    about: Two equal rows and their opposite, where the second axis from the Gram matrix is the first one again.
    rows: [[1, 1, 1, 1], [1, 1, 1, 1], [-1, -1, -1, -1]]
    dtype: [float64, float32]
    k: [2]
  - id: wide-line
    about: Three points on a line in six columns, so all the rounding noise lies along that line too.
    rows: [[-3, 0, -3, 0, 0, 0], [3, 0, 3, 0, 0, 0], [2, 0, 2, 0, 0, 0]]
    k: [2, 3]
  - id: wide-single-cell
    about: One cell is not zero, so no combination of the rows can give a second axis.
    rows: [[3, 0, 0], [0, 0, 0]]
    k: [2]
