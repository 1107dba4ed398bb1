library: OpenCV
package: cv2
solvers: [opencv]
summary: >-
  Its axes and variances are right on most floating-point data. Multiplying data of small scale up first avoids the
  first fault.
conventions: >-
  Variances over n, axes in rows, the input's precision but float32 for integers of 8 or 16 bits, and no sign rule.
sources:
  - modules/core/src/pca.cpp, PCA::operator() and computeCumulativeEnergy
  - modules/core/src/lapack.cpp, JacobiImpl_
  - the reference of cv::PCA
findings:
  - title: Data of small scale gets wrong axes, and at 1e-8 the coordinate axes with the columns' variances
    verdict: defect
    reach: ordinary
    solvers: [opencv]
    check: decomposition
    results: ["small-stretched/k=2", "small-units[dtype=float32]/k=3"]
    bug_report: true
    remark: >-
      JacobiImpl_ stops once the largest off-diagonal entry is at most the machine epsilon, whatever the size of the
      matrix's entries. The wheel is built without Eigen, so cv::eigen uses it.
    confirm: ["{python}", "{here}/confirm.py", small-scale]
  - title: retainedVariance keeps one component too few, and so less variance than was asked for
    verdict: defect
    reach: ordinary
    rank: 4
    solvers: [opencv]
    check: fraction
    results: ["ci-jobs/k=2"]
    remark: >-
      computeCumulativeEnergy returns the index, from 0, of the component that passes the fraction, as if it were a
      count.
    confirm: ["{python}", "{here}/confirm.py", fraction]
  - title: Many float32 rows far from the origin get variances that are several times too large
    verdict: defect
    reach: ordinary
    solvers: [opencv]
    check: decomposition
    results: ["long-sum/k=3"]
    remark: >-
      calcCovarMatrix takes the mean by cv::reduce in float32, and the error of that mean counts as variance.
    confirm: ["{python}", "{here}/confirm.py", long-sum]
  - title: A column that holds a NaN is left out of the leading components, with no error
    verdict: defect
    reach: demanding
    solvers: [opencv]
    check: bad-input
    results: ["bad-input/k=2"]
    remark: >-
      The axes and variances are those of the other columns, and look sound. Only the mean, and the last variance if all
      are kept, show the NaN.
    confirm: ["{python}", "{here}/confirm.py", nan]
  - title: On wide data, axes of little or no variance are not orthogonal to the others, or are zero
    verdict: defect
    reach: demanding
    solvers: [opencv]
    check: decomposition
    results: ["graded-wide[condition=1e6]/k=7", "wide/k=5"]
    remark: >-
      PCA::operator() maps each eigenvector of the Gram matrix through the data and normalizes the product, even where
      that is only rounding error.
    confirm: ["{python}", "{here}/confirm.py", wide]
  - title: retainedVariance keeps two components where one is enough
    verdict: documented limit
    reach: ordinary
    solvers: [opencv]
    check: fraction
    results: ["drifting/k=2"]
    remark: >-
      The reference of cv::PCA says of retainedVariance that at least two are always kept.
    confirm: ["{python}", "{here}/confirm.py", at-least-two]
  - title: Integers of 8 or 16 bits get results of float32 accuracy only
    verdict: documented limit
    reach: ordinary
    solvers: [opencv]
    check: decomposition
    results: ["small-integers[dtype=uint8]/k=2"]
    remark: >-
      Intended, though stated only by the source and the type of the outputs. PCA::operator() works in the wider of
      float32 and the input's type, and pcacheck holds integer input to float64.
    confirm: ["{python}", "{here}/confirm.py", small-integers]
