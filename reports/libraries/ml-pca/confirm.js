// Usage: node confirm.js FINDING, in a folder where ml-pca is installed. Exits with 1 while the fault exists.
const { PCA } = require(require.resolve("ml-pca", { paths: [process.cwd()] }));

const stretched = [[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]];
const thin = [[10, 2, 0], [30, 1, 1], [0, 0, 4], [20, 5, 3], [40, 3, 1]].map((row) => row.map((x) => x / 10));
const solid = [[1, 2, 0], [3, 1, 1], [0, 0, 4], [2, 5, 3], [4, 3, 1]];

const times = (X, scale) => X.map((row) => row.map((x) => x * scale));
const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
const axes = (pca) => pca.getLoadings().to2DArray();
const sizes = (axis) => axis.map(Math.abs);
const nipals = (X, k) => new PCA(X, { method: "NIPALS", nCompNIPALS: k });

function covarianceAt(scale) {
  const fit = () => new PCA(times(solid, scale), { method: "covarianceMatrix" });
  const variances = () => fit().getEigenvalues().map((x) => x / scale ** 2);
  return [`variances over ${scale} squared`, [4.859119, 2.965057, 1.075824], variances];
}

// What is measured, its right value, how to get the library's, and the tolerance if that is not 1e-4.
const findings = {
  ratios: ["first ratio", [5 / 6], () => nipals(stretched, 1).getExplainedVariance()],
  start: ["first axis", [0, 1], () => sizes(axes(nipals([[1, 0], [-1, 0], [0, 2], [0, -2]], 1))[0])],
  nan: ["first axis", [0, 1], () => sizes(axes(nipals([[0, 1], [0, 2], [0, 4]], 1))[0])],
  threshold: ["first axis", [Math.SQRT1_2, Math.SQRT1_2], () => sizes(axes(nipals(times(stretched, 1e-8), 1))[0])],
  convergence: [
    "first axis",
    [Math.SQRT1_2, Math.SQRT1_2],
    () => sizes(axes(nipals([[1, 1], [-1, -1], [0.9999, -0.9999], [-0.9999, 0.9999]], 1))[0]),
  ],
  "past-rank": ["dot product of the axes", [0], () => [dot(...axes(nipals([[1, 3], [2, 6], [4, 12]], 2)))]],
  underflow: covarianceAt(1e-100),
  overflow: covarianceAt(1e100),
  subnormal: ["axis lengths at 1e-310", [1, 1, 1], () => axes(new PCA(times(thin, 1e-310))).map((a) => Math.hypot(...a)), 1e-12],
};

if (!Object.hasOwn(findings, process.argv[2])) {
  console.error(`Name one finding: ${Object.keys(findings).join(", ")}.`);
  process.exit(2);
}
const [what, expected, measure, tolerance = 1e-4] = findings[process.argv[2]];
let returned;
try {
  returned = measure();
} catch (error) {
  returned = [error];
}
console.log(`${what}: expected ${expected.join(", ")}; returned ${returned.join(", ")}`);
process.exit(expected.every((x, i) => Math.abs(returned[i] - x) <= tolerance) ? 0 : 1);
