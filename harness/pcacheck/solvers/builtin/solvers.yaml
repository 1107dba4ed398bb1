# The default solvers: all that need only pcacheck's own dependencies.
solvers:
  - id: sklearn-auto
    about: scikit-learn's default PCA(), which picks its method by the shape of the data.
    python: sklearn.decomposition:PCA
    sign: largest-entry
  - {id: sklearn-full, extends: sklearn-auto, about: "scikit-learn, by LAPACK's SVD.", accuracy: svd, options: {svd_solver: full}}
  - id: sklearn-covariance-eigh
    extends: sklearn-auto
    about: scikit-learn, by the eigendecomposition of the covariance.
    accuracy: covariance
    limits: &square {max_columns: 1000}  # it decomposes a p x p matrix
    options: {svd_solver: covariance_eigh}
  - id: sklearn-arpack
    extends: sklearn-auto
    about: scikit-learn, by ARPACK on the implicit covariance.
    limits: {full: false}
    options: {svd_solver: arpack}
  - id: sklearn-randomized
    extends: sklearn-auto
    about: scikit-learn, by the randomized SVD.
    accuracy: approximate
    oversamples: 10
    power_steps: 7
    options: {svd_solver: randomized}
  - id: sklearn-incremental
    about: scikit-learn's IncrementalPCA; approximate where it truncates between batches.
    python: sklearn.decomposition:IncrementalPCA
    accuracy: svd
    loosest: approximate
    sign: largest-entry

  - id: numpy-svd
    about: NumPy's SVD of the centred data.
    python: pcacheck.solvers.builtin.lapack:numpy_svd
    accuracy: svd
    sign: largest-entry
  - id: numpy-covariance-svd
    about: The tutorial recipe, NumPy's SVD of the covariance over n.
    python: pcacheck.solvers.builtin.lapack:covariance_svd
    ddof: 0
    limits: *square
    sign: largest-entry
  - id: scipy-eigh
    about: SciPy's eigh of the covariance.
    python: pcacheck.solvers.builtin.scipy_solvers:scipy_eigh
    limits: *square
    sign: largest-entry
  - id: scipy-svds-arpack
    about: SciPy's svds of the centred data, by ARPACK on the implicit covariance.
    python: pcacheck.solvers.builtin.scipy_solvers:scipy_svds
    sign: largest-entry
    limits: {full: false}
    options: {solver: arpack}
  - id: scipy-svds-lobpcg
    extends: scipy-svds-arpack
    about: SciPy's svds by LOBPCG, which stops at a residual of n sqrt(eps).
    accuracy: iterative
    tolerance: 1e-6
    options: {solver: lobpcg, maxiter: 200}
  - id: scipy-svds-propack
    extends: scipy-svds-arpack
    about: SciPy's svds by PROPACK, which keeps its Lanczos vectors orthogonal to sqrt(eps) only.
    accuracy: iterative
    tolerance: 1.5e-8
    limits: {full: true}
    options: {solver: propack}

  - id: jacobi-two-sided
    about: The classical Jacobi method on the covariance.
    python: pcacheck.solvers.builtin.jacobi:two_sided
    sign: largest-entry
    limits: &by-hand {max_columns: 64, max_rows: 100000}
  - id: jacobi-one-sided
    about: Hestenes' one-sided Jacobi method on the data.
    python: pcacheck.solvers.builtin.jacobi:one_sided
    accuracy: svd
    sign: largest-entry
    limits: *by-hand
  - id: qr-iteration
    about: The QR iteration with Wilkinson's shift, on the covariance.
    python: pcacheck.solvers.builtin.qr:shifted_qr
    sign: largest-entry
    limits: *by-hand
  - id: power-deflation
    about: Our implementation of the power iteration described for the Rust crate IX, faults included.
    python: pcacheck.solvers.builtin.power:power_deflation
    accuracy: iterative
    tolerance: 1e-5
    limits: {max_columns: 520, max_rows: 100000}
  - id: power-repaired
    about: Power iteration with a random start, a residual stop and Rayleigh-quotient steps.
    python: pcacheck.solvers.builtin.power:power_repaired
    accuracy: iterative
    tolerance: 1e-12
    sign: largest-entry
    limits: {max_columns: 130, max_rows: 100000}
  - id: newton-closed-form
    about: Newton's method on the Lagrangian with deflation, as taught, from a start improved by power steps.
    python: pcacheck.solvers.builtin.newton:newton
    accuracy: iterative
    tolerance: 1e-8
    limits: {max_columns: 20, max_rows: 100000}
    options: {derivatives: closed-form, start: power}
  - {id: "newton-closed-form[start=ones]", extends: newton-closed-form, about: "The same, from all ones.", options: {start: ones}}
  - id: newton-closed-form[start=random]
    extends: newton-closed-form
    about: The same, from a random vector.
    options: {start: random}
  - id: newton-finite-difference
    extends: newton-closed-form
    about: Newton's method with derivatives by central differences.
    tolerance: 1e-8
    options: {derivatives: finite-difference}
