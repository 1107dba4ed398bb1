library: mlpack
package: mlpack
solvers: [mlpack, mlpack-on-a-copy]
summary: >-
  Its numbers were right. Every failure below comes from its working in the caller's array: with copy_all_inputs=True,
  it passed every result that was judged.
conventions: >-
  Centred scores alone, with no variances or axes, float64 whatever the input, and no sign rule.
sources:
  - the docstring of mlpack.pca
  - mlpack/methods/pca/pca_main.cpp, pca_impl.hpp and decomposition_policies/exact_svd_method.hpp
  - mlpack/matrix_utils.py, to_matrix
findings:
  - title: pca overwrites the row-major float64 array that it is given
    verdict: defect
    reach: ordinary
    rank: 7
    solvers: [mlpack]
    check: input
    results: ["stretched-cloud/k=1"]
    bug_report: true
    remark: >-
      to_matrix passes such an array without a copy, and RunPCA in pca_main.cpp transforms it in place. The docstring
      offers copy_all_inputs=True as a debugging aid, and does not say that pca changes its input.
    confirm: ["{python}", "{here}/confirm.py", overwrite]
  - title: When every component is kept, the result changes after the input is freed
    verdict: defect
    reach: ordinary
    solvers: [mlpack]
    check: earlier-results
    results: ["iris/k=4"]
    remark: >-
      The result then lies in the input's memory, and holds no reference to it. Once the input is freed, any new array
      may be written there.
    confirm: ["{python}", "{here}/confirm.py", freed]
