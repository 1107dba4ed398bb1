format: 1
defaults: {tags: [stored]}
cases:
  - {id: cloud, about: Typed rows., rows: [[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]], tile: 2, shift: [0, 1e3], k: [1, 2]}
  - {id: graded, generator: {name: spectrum, n: 12, p: 3, condition: 10, seed: 1}, dtype: float32, k: 2}
