library: gonum
solvers: [gonum]
conventions: >-
  Variances over n - 1, or over the sum of the weights less one; axes in columns; float64; no sign rule. stat.PC returns
  no mean and no scores, so these are our compositions of gonum's calls.
sources:
  - gonum 0.18.0, stat/pca_cca.go, the methods of PC and svdFactorizeCentered
findings: []
