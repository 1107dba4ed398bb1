library: SciPy
package: scipy
solvers: [scipy-eigh, scipy-svds-arpack, scipy-svds-lobpcg, scipy-svds-propack]
summary: >-
  SciPy has no PCA, so we composed one from each solver. eigh, and svds with ARPACK or LOBPCG, passed every result that
  was judged.
conventions: >-
  We centre and scale the data, and sort and sign the answer. `svds` returns singular values in ascending order, and
  vectors in rows.
sources:
  - scipy/sparse/linalg/_eigen/_svds.py and _svds_doc.py, and scipy/sparse/linalg/_svdp.py
findings:
  - title: >-
      On a matrix of rank one, PROPACK returns the first vector twice, with a second singular value that does not exist
    verdict: defect
    reach: ordinary
    solvers: [scipy-svds-propack]
    check: decomposition
    results: ["two-points/k=2", "rank-deficient[rank=1]/k=3"]
    remark: >-
      It does not warn, and does not raise the LinAlgError that _svdp.py has for an invariant subspace.
    confirm: ["{python}", "{here}/confirm.py", repeated]
  - title: >-
      With the default tolerance, PROPACK's vectors can have only three to five correct digits on a small,
      well-conditioned matrix
    verdict: defect
    reach: ordinary
    solvers: [scipy-svds-propack]
    check: decomposition
    results: ["sparse-counts[density=0.05]/k=3"]
    remark: >-
      The default, tol=0, is documented as machine precision in the singular values, which miss it too.
    confirm: ["{python}", "{here}/confirm.py", residual]
  - title: For a zero matrix, PROPACK returns zero vectors
    verdict: defect
    reach: extreme
    solvers: [scipy-svds-propack]
    check: decomposition
    results: ["constant-data[scale=0]/k=1"]
    remark: >-
      svds documents the vectors as a unitary matrix's rows.
    confirm: ["{python}", "{here}/confirm.py", zeros]
