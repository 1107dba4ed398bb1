// Written by pcacheck
const { PCA } = require("ml-pca");

// X is an array of rows, one a sample. Leave out any output that your library does not have.
function fit(X, k, options) {
  const pca = new PCA(X, { nCompNIPALS: k, ...options });
  return {
    components: pca.getLoadings().to2DArray().slice(0, k),
    variances: pca.getEigenvalues().slice(0, k),
    ratios: pca.getExplainedVariance().slice(0, k),
    mean: pca.toJSON().means,
    scores: pca.predict(X, { nComponents: k }).to2DArray(),
  };
}

const X = [[1, 0], [-1, 0], [0, 2]];
const out = fit(X, 1, {"method": "NIPALS"});
const expected = [2.6666666666666665];
const returned = Array.from(out.variances);
const allowed = [0.00056];
console.log("expected:", expected, "\nreturned:", returned);
const right = expected.every((x, i) => Math.abs(returned[i] - x) <= allowed[i % allowed.length]);
process.exit(right ? 0 : 1);
