library: mlpack
solvers: [mlpack]
conventions: Centred scores alone, with no variances or axes, float64 whatever the input, and no sign rule.
sources:
  - the docstring of mlpack.pca
  - mlpack/methods/pca/pca_main.cpp, pca_impl.hpp and decomposition_policies/exact_svd_method.hpp
  - mlpack/matrix_utils.py, to_matrix
findings:
  - title: A row-major float64 array is overwritten by the call
    verdict: defect
    problems: [mlpack/input]
    results: ["stretched-cloud/k=1"]
    bug_report: true
    remark: >-
      to_matrix passes such an array without a copy, and RunPCA in pca_main.cpp transforms it in place. Passing
      copy_all_inputs=True prevents it, but the docstring offers that as a debugging aid, and does not say that pca
      changes its input. This one overwrite is every failure in the scoreboard: with copy_all_inputs=True, mlpack passes
      the whole suite.
    confirm: ["{python}", "{here}/confirm.py", overwrite]
