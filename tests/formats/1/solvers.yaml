format: 1
solvers:
  - {id: stored, python: "pcacheck.solvers.builtin.power:power_deflation", accuracy: iterative, tolerance: 1e-5, limits: {min_rows: 3}}
