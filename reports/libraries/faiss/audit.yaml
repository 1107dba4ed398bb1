library: faiss
package: faiss
solvers: [faiss, faiss-1.13.2]
summary: >-
  PCAMatrix is made for search, and works in float32. Subtracting the mean before training avoids the first two faults,
  and the loss in reverse_transform.
conventions: >-
  Sums of squares with no divisor, axes in rows, float32 whatever the input, and no sign rule.
sources:
  - faiss/VectorTransform.cpp, PCAMatrix::train, PCAMatrix::prepare_Ab and LinearTransform::transform_transpose
  - faiss/class_wrappers.py, handle_VectorTransform, which converts the input to float32
  - the docstrings of PCAMatrix and LinearTransform
findings:
  - title: Data far from the origin gets wrong axes, and variances that are wrong, zero or negative
    verdict: defect
    reach: ordinary
    solvers: [faiss, faiss-1.13.2]
    check: decomposition
    results: ["offset[shift=1e4,dtype=float32]/k=2", "offset-tall[shift=1e3]/k=5"]
    bug_report: true
    remark: >-
      With at least as many rows as columns, PCAMatrix::train adds X'X to -n m m' in float32, and the two cancel.
    upstream:
      faiss issue 773: https://github.com/facebookresearch/faiss/issues/773
    confirm: ["{python}", "{here}/confirm.py", offset]
  - title: The mean of many rows far from the origin drifts by more than their spread
    verdict: defect
    reach: ordinary
    solvers: [faiss, faiss-1.13.2]
    check: decomposition
    results: ["long-sum/k=3"]
    remark: >-
      PCAMatrix::train keeps a running float32 sum of each column. In this result, the cancellation of centring after
      multiplying adds to the error.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
  - title: In 1.13.2, training a model a second time on wide data gives other axes than a fresh model has
    verdict: defect
    reach: ordinary
    solvers: [faiss-1.13.2]
    check: state
    results: ["wide/k=2"]
    remark: >-
      The sgemm call that forms the axes in PCAMatrix::train has beta = 1, so it adds them to the earlier ones. 1.16.1
      does not have the fault.
    confirm: ["{python}", "{here}/confirm.py", retraining]
  - title: On wide data, axes of little or no variance are not orthonormal, and may repeat an earlier one
    verdict: defect
    reach: demanding
    solvers: [faiss, faiss-1.13.2]
    check: decomposition
    results: ["graded-wide[condition=1e6]/k=7", "wide/k=5"]
    remark: >-
      PCAMatrix::train maps each eigenvector of the Gram matrix through the data and normalizes the product, even where
      that is only rounding error.
    confirm: ["{python}", "{here}/confirm.py", wide]
  - title: Past 1000 rows a column, the mean, axes and sums of squares are those of a sample of the rows
    verdict: documented limit
    reach: ordinary
    solvers: [faiss, faiss-1.13.2]
    check: decomposition
    also: [bad-input]
    results: ["tall[n=4097]/k=2", "bad-input-far-in/k=2"]
    remark: >-
      The field max_points_per_d, 1000 by default, is documented as the ratio of training vectors to the dimension. The
      eigenvalues are not scaled up to all the rows, and a NaN outside the sample goes unnoticed.
    upstream:
      faiss issue 4262: https://github.com/facebookresearch/faiss/issues/4262
    confirm: ["{python}", "{here}/confirm.py", subsample]
  - title: reverse_transform loses the part of the mean that lies outside the kept axes
    verdict: documented limit
    reach: ordinary
    solvers: [faiss, faiss-1.13.2]
    check: reconstruction
    results: ["iris/k=1", "constant-row-sums/k=2"]
    remark: >-
      LinearTransform::transform_transpose is documented as A'(y - b), and reverse_transform as possibly approximate.
      Since b is -A m, only the projection of the mean is added back.
    confirm: ["{python}", "{here}/confirm.py", reconstruction]
