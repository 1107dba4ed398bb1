const { Matrix, SVD } = require("ml-matrix");

// Replace the bodies of fit and transform with calls to your library, and name it in package.json.

// X is an array of rows, one a sample. Return the outputs that your library has: components (k x p), variances, ratios,
// singular_values, mean or scores (n x k). The key `state` is no output, and may hold what transform needs.
function fit(X, k, options) {
  const mean = new Matrix(X).mean("column");
  const centred = new Matrix(X).subRowVector(mean);
  // A power of two scales without rounding, and keeps the SVD's products from overflow and underflow.
  const scale = 2 ** Math.floor(Math.log2(Matrix.abs(centred).max() || 1));
  const svd = new SVD(centred.div(scale), { autoTranspose: true, computeLeftSingularVectors: false });
  // With thousands of columns, rounding leaves the SVD's vectors slightly off unit length.
  const axes = Array.from({ length: k }, (_, i) => svd.rightSingularVectors.getColumnVector(i));
  return {
    components: axes.map((axis) => axis.div(axis.norm()).to1DArray()),
    variances: svd.diagonal.slice(0, k).map((singular) => ((scale * singular) / Math.sqrt(X.length - 1)) ** 2),
    mean,
  };
}

// The scores of any rows, k for each, under the model that fit returned. Remove this if your library has no such call.
function transform(model, X) {
  return new Matrix(X).subRowVector(model.mean).mmul(new Matrix(model.components).transpose()).to2DArray();
}

// Protocol: see protocol.js. Bug reports copy what stands above this line.
require("./protocol.js").serve(fit, typeof transform === "function" ? transform : undefined);
