library: PyTorch
package: torch
solvers: [torch]
summary: >-
  No defect was found in pca_lowrank on the CPU. It is a randomized method, and was held to what such a method owes.
conventions: >-
  Singular values, axes in columns, randomized, the input's precision with integers rejected, and no sign rule.
sources:
  - torch/_lowrank.py, pca_lowrank and the notes of svd_lowrank on the choice of q
  - the docstring of torch.mean, which takes only floating-point or complex input
findings: []
