library: PyTorch
solvers: [torch]
conventions: Singular values, axes in columns, randomized, the input's precision with integers rejected, and no sign rule.
sources:
  - torch/_lowrank.py, pca_lowrank and the notes of svd_lowrank on the choice of q
  - the docstring of torch.mean, which takes only floating-point or complex input
findings: []
