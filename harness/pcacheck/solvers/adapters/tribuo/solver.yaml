solvers:
  - id: tribuo
    about: Our composition, since Tribuo has no PCA. Its DenseMatrix eigendecomposition of a covariance that we form.
    command: [java, -cp, "target/classes:target/dependency/*", Adapter]
    needs: JDK 17 or later, and Maven
    install:
      - [mvn, --batch-mode, --quiet, compile, "dependency:copy-dependencies"]
    accuracy: covariance
    precision: float64
    ddof: 1
