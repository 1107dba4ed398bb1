library: ML.NET 1.5, through nimbusml
package: nimbusml
solvers: [mlnet]
skip: ["many-columns[p=2053]", columns-past-16-bits]
largest: {max_rows: 10007, max_columns: 521}
summary: >-
  We tested the copy of ML.NET 1.5 inside nimbusml 1.8.0, Microsoft's old Python wrapper, and no later release. It does
  well on centred data of moderate scale and condition.
conventions: >-
  Scores only (the covariance is over n), from which we read the axes; float32, randomized, at least two columns, no
  sign rule.
sources:
  - "nimbusml 1.8.0 (ML.NET 1.5), nimbusml/decomposition/pcatransformer.py: the docstring and _nodes_with_presteps"
  - "dotnet/machinelearning, src/Microsoft.ML.PCA/PcaTransformer.cs: Train, Project, PostProcess and ValidatePcaInput"
findings:
  - title: The scores are not centred, because the mean that it subtracts is too large by one part in n
    verdict: defect
    reach: ordinary
    solvers: [mlnet]
    check: scores
    results: ["iris/k=1", "offset-stretched[shift=1e8]/k=1"]
    remark: >-
      Train calls Project twice with one array for the mean. Project adds the rows to it without clearing it, so the
      second pass ends with m + m / n.
    confirm: ["{python}", "{here}/confirm.py", mean]
  - title: Data whose mean is not zero gets wrong axes, or the right ones in the wrong order
    verdict: defect
    reach: ordinary
    solvers: [mlnet]
    check: decomposition
    also: [sketch]
    results: ["offset-stretched[shift=10]/k=2", "staircase/k=4"]
    bug_report: true
    remark: >-
      The same mean takes about 2 m m' / n too much from the covariance.
    confirm: ["{python}", "{here}/confirm.py", order]
  - title: Axes shrink far below unit length when the data is in small units
    verdict: defect
    reach: ordinary
    solvers: [mlnet]
    check: decomposition
    results: ["small-units[dtype=float64]/k=3", "scale[scale=1e-5]/k=2"]
    remark: >-
      PostProcess divides each axis by its variance plus 1e-6, which leaves it l / (l + 1e-6) long.
    confirm: ["{python}", "{here}/confirm.py", small]
  - title: The axes of small components have lengths far from 1, or repeat another axis
    verdict: defect
    reach: ordinary
    solvers: [mlnet]
    check: decomposition
    also: [row-order]
    results: ["graded-float32[condition=100]/k=6", "wine/k=13", "iris/k=4"]
    remark: >-
      Train takes the eigenvalues of B'B in float32, where B is already a product with the covariance, so the data's
      condition number enters to the fourth power. PostProcess divides by the results, and does not normalize.
    confirm: ["{python}", "{here}/confirm.py", graded]
  - title: On a small cloud 1e4 from the origin the fit succeeds, and then transform raises FormatException
    verdict: defect
    reach: ordinary
    solvers: [mlnet]
    check: execution
    results: ["offset[shift=1e4,dtype=float32]/k=2", "many-rows-offset/k=3"]
    remark: >-
      Project subtracts the mean after multiplying, in float32, which cancels the digits that hold the answer. Here too
      the saved model holds values that are not finite.
    confirm: ["{python}", "{here}/confirm.py", far]
  - title: Data of size 1e10 gets axes that are all zero
    verdict: defect
    reach: demanding
    solvers: [mlnet]
    check: decomposition
    results: ["scale-float32[scale=1e15]/k=2", "large-int64/k=4"]
    remark: >-
      Train squares the variances, in VectorUtils.Norm and in B'B. That overflows float32, though the variances fit.
    confirm: ["{python}", "{here}/confirm.py", large]
  - title: On data of size 1e-12 the fit succeeds, and then transform raises FormatException
    verdict: defect
    reach: demanding
    solvers: [mlnet]
    check: execution
    results: ["scale[scale=1e-12]/k=2"]
    remark: >-
      The same squares underflow, and the Gram-Schmidt loop in Train divides by a norm of zero. The exception comes from
      TransformInfo, which rejects values that are not finite when nimbusml loads the saved model.
    confirm: ["{python}", "{here}/confirm.py", tiny]
  - title: Components beyond the rank of the data are neither rejected nor of unit length
    verdict: defect
    reach: extreme
    solvers: [mlnet]
    check: decomposition
    results: ["rank-deficient[rank=3]/k=4"]
    remark: >-
      PostProcess builds every axis from products with the covariance, which are only rounding in its null space.
    confirm: ["{python}", "{here}/confirm.py", "null"]
