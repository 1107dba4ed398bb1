library: ML.NET 1.5, through its old Python wrapper nimbusml 1.8.0
solvers: [mlnet]
conventions: >-
  nimbusml 1.8.0 carries its own copy of ML.NET 1.5, and no later ML.NET was tested. Scores only (the covariance is over
  n), from which we read the axes; float32, randomized, at least two columns, no sign rule.
sources:
  - "nimbusml 1.8.0 (ML.NET 1.5), nimbusml/decomposition/pcatransformer.py: the docstring and _nodes_with_presteps"
  - "dotnet/machinelearning, src/Microsoft.ML.PCA/PcaTransformer.cs: Train, Project, PostProcess and ValidatePcaInput"
findings:
  - title: The scores are not centred, because the mean that it subtracts is too large by one part in n.
    verdict: defect
    problems: [mlnet/scores]
    results: ["offset-stretched[shift=1e8]/k=1"]
    remark: >-
      Train calls Project twice with one array for the mean. Project adds the rows to it without clearing it, so the
      second pass ends with m + m / n.
    confirm: ["{python}", "{here}/confirm.py", mean]
  - title: Data whose mean is not zero gets wrong axes, or the right ones in the wrong order.
    verdict: defect
    problems: [mlnet/decomposition]
    results: ["offset-stretched[shift=10]/k=2", "very-wide[p=520]/k=3"]
    bug_report: true
    remark: The same mean takes about 2 m m' / n too much from the covariance.
    confirm: ["{python}", "{here}/confirm.py", order]
  - title: Axes shrink far below unit length when the data is in small units.
    verdict: defect
    problems: [mlnet/absolute-threshold, mlnet/decomposition]
    results: ["small-units[dtype=float64]/k=3", "scale[scale=1e-5]/k=2"]
    remark: PostProcess divides each axis by its variance plus 1e-6, which leaves it l / (l + 1e-6) long.
    confirm: ["{python}", "{here}/confirm.py", small]
  - title: The axes of small components have lengths far from 1, or repeat another axis.
    verdict: defect
    problems: [mlnet/decomposition]
    results: ["graded-float32[condition=100]/k=6", "wine/k=13"]
    remark: >-
      Train takes the eigenvalues of B'B in float32, where B is already a product with the covariance, so the data's
      condition number enters to the fourth power. PostProcess divides by the results, and does not normalize.
    confirm: ["{python}", "{here}/confirm.py", graded]
  - title: Components beyond the rank of the data are neither rejected nor of unit length.
    verdict: defect
    problems: [mlnet/decomposition]
    results: ["rank-deficient[rank=3]/k=4"]
    remark: PostProcess builds every axis from products with the covariance, which are only rounding in its null space.
    confirm: ["{python}", "{here}/confirm.py", "null"]
  - title: Data of size 1e10 gets axes that are all zero.
    verdict: defect
    problems: [mlnet/absolute-threshold, mlnet/decomposition]
    results: ["scale-float32[scale=1e15]/k=2", "large-int64/k=4"]
    remark: Train squares the variances, in VectorUtils.Norm and in B'B. That overflows float32, though the variances fit.
    confirm: ["{python}", "{here}/confirm.py", large]
  - title: On data of size 1e-12 the fit succeeds, and then transform raises FormatException.
    verdict: defect
    problems: [mlnet/absolute-threshold]
    results: ["scale[scale=1e-12]/k=2"]
    remark: >-
      The same squares underflow, and the Gram-Schmidt loop in Train divides by a norm of zero. The exception comes from
      TransformInfo, which rejects values that are not finite when nimbusml loads the saved model.
    confirm: ["{python}", "{here}/confirm.py", tiny]
  - title: On a small cloud 1e4 from the origin the fit succeeds, and then transform raises FormatException.
    verdict: defect
    problems: [mlnet/execution]
    results: ["offset[shift=1e4,dtype=float32]/k=2"]
    remark: >-
      Project subtracts the mean after multiplying, in float32, which cancels the digits that hold the answer. Here too
      the saved model holds values that are not finite.
    confirm: ["{python}", "{here}/confirm.py", far]
