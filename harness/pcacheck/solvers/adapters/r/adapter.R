library(stats)

# X has one sample a row. Leave out any output that your library does not have.
fit <- function(X, k, options) {
  kept <- seq_len(k)
  if (match.arg(options$method, c("prcomp", "princomp")) == "princomp") {
    model <- princomp(X)
    axes <- model$loadings[, kept, drop = FALSE]
    scores <- model$scores[, kept, drop = FALSE]
  } else {
    model <- prcomp(X, rank. = k)
    axes <- model$rotation
    scores <- model$x
  }
  # No ratios: summary() rounds them for display.
  list(components = axes, variances = model$sdev[kept], mean = model$center, scores = scores)
}

# Protocol: one JSON request a line on stdin, one reply a line on stdout. See docs/protocol.md.
decode <- function(array) {
  values <- readBin(jsonlite::base64_dec(array$data), "double", prod(array$shape), endian = "little")
  matrix(values, array$shape[1], array$shape[2], byrow = TRUE)
}

encode <- function(x) {
  bytes <- writeBin(as.double(t(x)), raw(), endian = "little")
  shape <- if (is.matrix(x)) dim(x) else length(x)
  list(dtype = "float64", shape = I(shape), data = gsub("\n", "", jsonlite::base64_enc(bytes), fixed = TRUE))
}

answer <- function(request) {
  if (request$op == "hello") {
    versions <- list(R = format(getRversion()), LAPACK = La_version())
    return(list(protocol = 1, versions = versions, options = list("method")))
  }
  set.seed(request$noise %% .Machine$integer.max)
  warnings <- character()
  outputs <- withCallingHandlers(
    fit(decode(request$X), request$k, request$options),
    warning = function(w) warnings <<- c(warnings, conditionMessage(w))
  )
  list(outputs = lapply(outputs, encode), warnings = I(warnings))
}

input <- file("stdin", "r")
while (length(line <- readLines(input, 1))) {
  request <- jsonlite::fromJSON(line)
  sink(stderr()) # stdout is for replies alone
  reply <- tryCatch(answer(request), error = function(e) list(error = conditionMessage(e)))
  sink()
  writeLines(jsonlite::toJSON(c(id = request$id, reply), auto_unbox = TRUE))
  flush(stdout())
}
