library: gonum
package: gonum.org/v1/gonum
solvers: [gonum]
summary: >-
  Every decomposition was right, with weights and without. The one fault needs a PC value that is used twice.
conventions: >-
  Variances over n - 1, or over the sum of the weights less one; axes in columns; float64; no sign rule. stat.PC returns
  no mean and no scores, so these are our compositions of gonum's calls.
sources:
  - gonum 0.18.0, stat/pca_cca.go, the methods of PC and svdFactorizeCentered
findings:
  - title: A PC that was once fitted with weights returns negative variances when it is next fitted without them
    verdict: defect
    reach: ordinary
    solvers: [gonum]
    check: weights
    results: ["whole-weights/k=1"]
    bug_report: true
    remark: >-
      PrincipalComponents cuts the stored weights to length 0, which is not nil. VarsTo then takes the fit for a
      weighted one, and divides by their sum less one, which is -1.
    confirm: [go, run, "{here}/confirm.go", stale-weights]
