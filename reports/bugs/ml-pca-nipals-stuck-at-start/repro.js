// Written by pcacheck, checksum f36c71231cd5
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

const x = [[1.0, 0.0], [-1.0, 0.0], [0.0, 2.0]];
const model = fit(x, 1, {"method": "NIPALS"});
const returned = model.variances[0];
const expected = 2.6666667;
console.log("expected:", expected);
console.log("returned:", returned);
process.exitCode = Math.abs(returned - expected) <= 0.00056 ? 0 : 1;
