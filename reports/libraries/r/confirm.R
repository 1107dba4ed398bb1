# Usage: Rscript confirm.R FINDING. Exits with 1 while the fault exists.
if (!identical(commandArgs(TRUE), "negative")) {
  message("Name one finding: negative.")
  quit(status = 2)
}

# Three balanced categories, one-hot: the third variance is 0, and rounding can leave it slightly negative.
X <- diag(3)[rep(1:3, 120), ]
expected <- c(1, 1, 0) / 3
returned <- tryCatch(princomp(X)$sdev^2, error = conditionMessage)
cat("variances: expected ", toString(signif(expected, 4)), "; returned ", toString(returned), "\n", sep = "")
quit(status = if (is.numeric(returned) && all(abs(returned - expected) < 1e-9)) 0 else 1)
