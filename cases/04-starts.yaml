# Leading axes that the usual start vectors cannot reach.
defaults: {tags: [starts], behaviours: false}
cases:
  - id: hidden-axis
    about: The first axis is orthogonal, up to rounding, to a usual start; an early stop settles on the second.
    generator:
      {name: spectrum, n: 30, p: 6, deviations: [1.2, 1, 0.3, 0.2, 0.1, 0.05], seed: 21,
       orthogonal_to: [ones, first, last, alternating, ramp]}
    k: [1, 3]
  - id: diagonal-rising
    about: The first coordinate is the minor axis exactly, and an unsorted diagonal is in the wrong order.
    rows: [[1, 0, 0], [0, 2, 0], [0, 0, 3]]
    mirror: true
    k: [1, 3]
  - id: diagonal-falling
    about: The last coordinate is the minor axis exactly.
    rows: [[3, 0, 0], [0, 2, 0], [0, 0, 1]]
    mirror: true
    k: [1, 3]
  - id: leaning-cloud
    about: The alternating vector is the minor axis exactly.
    rows: [[1, 1], [2, 2], [1, -1]]
    mirror: true
    k: [1, 2]
  - id: ramp-cloud
    about: The vector (1, 2) is the minor axis exactly.
    rows: [[4, -2], [1, 2]]
    mirror: true
    k: [1]
  - id: loud-column
    about: The column with the most variance is orthogonal to the first axis, which defeats the usual NIPALS start.
    rows: [[0, 5, 0], [4, 0, 4], [1, 0, -1]]
    mirror: true
    k: [1, 3]
  - id: constant-row-sums
    about: Every row sums to 12, so the covariance maps the all-ones vector to zero.
    rows: [[1, 2, 9], [4, 4, 4], [7, 3, 2], [2, 8, 2], [5, 1, 6], [0, 5, 7], [9, 2, 1]]
    k: [1, 2]
  - id: second-axis-hidden
    about: The all-ones vector is the first axis, so after deflation nothing is left of it.
    generator: {name: hadamard, weights: [5, 2, 4, 1]}
    k: [2, 4]
