library: scikit-learn
solvers: [sklearn-1.4.2, sklearn-auto, sklearn-full, sklearn-covariance-eigh, sklearn-arpack, sklearn-randomized, sklearn-incremental, sklearn-1.10.0]
conventions: x
sources: []
