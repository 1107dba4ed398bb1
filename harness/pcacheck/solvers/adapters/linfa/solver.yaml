solvers:
  - id: linfa
    about: The Rust crate linfa-reduction, a truncated SVD by LOBPCG.
    command: [target/release/adapter]
    install:
      - [cargo, build, --release, --target-dir, target]
    needs: Rust with cargo
    accuracy: iterative
    tolerance: 1.0e-10  # the residual at which its eigensolver stops
    precision: float64
    ddof: 1
