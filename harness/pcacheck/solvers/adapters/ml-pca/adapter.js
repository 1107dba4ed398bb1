const { PCA } = require("ml-pca");

// X is an array of rows, one a sample. `state` is no output: it holds what transform needs.
function fit(X, k, options) {
  const pca = new PCA(X, { nCompNIPALS: k, ...options });
  return {
    components: pca.getLoadings().to2DArray().slice(0, k),
    variances: pca.getEigenvalues().slice(0, k),
    ratios: pca.getExplainedVariance().slice(0, k),
    mean: pca.toJSON().means,
    scores: pca.predict(X, { nComponents: k }).to2DArray(),
    state: pca,
  };
}

function transform(model, X) {
  return model.state.predict(X, { nComponents: model.components.length }).to2DArray();
}

// Protocol: see protocol.js.
require("./protocol.js").serve(fit, transform);
