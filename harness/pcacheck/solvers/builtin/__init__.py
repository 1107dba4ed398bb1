"""PCA by the textbook methods. Each is a function fit(X, k), like any that a user would write."""
