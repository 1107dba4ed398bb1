library(stats)

# X has one sample a row. Leave out any output that your library does not have.
# `state` is no output: it holds whatever transform needs.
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
  list(components = axes, variances = model$sdev[kept], mean = model$center, scores = scores, state = model)
}

# The scores of any rows, k for each, under the model that fit returned. Remove this if your library has no such call.
transform <- function(model, X) {
  predict(model$state, X)[, seq_along(model$variances), drop = FALSE]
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

# Base R has a transform of its own, which must not be taken for the adapter's.
operations <- c("fit", if (exists("transform", inherits = FALSE)) "transform")
last_model <- NULL

operate <- function(request) {
  X <- decode(request$X)
  if (request$op == "transform") {
    return(list(scores = transform(last_model, X)))
  }
  set.seed(request$noise %% .Machine$integer.max)
  last_model <<- fit(X, request$k, request$options)
  last_model[names(last_model) != "state"]
}

answer <- function(request) {
  if (request$op == "hello") {
    versions <- list(R = format(getRversion()), LAPACK = La_version())
    return(list(protocol = 1, versions = versions, operations = I(operations), options = list("method")))
  }
  warnings <- character()
  outputs <- withCallingHandlers(
    operate(request),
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
