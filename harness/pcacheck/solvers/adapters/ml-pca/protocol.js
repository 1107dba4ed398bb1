// One JSON request a line on stdin, one reply a line on stdout. See docs/protocol.md.
const installed = (name) => [name, require(`./node_modules/${name}/package.json`).version];
const versions = Object.fromEntries(Object.keys(require("./package.json").dependencies).map(installed));
console.log = console.error; // stdout is for replies alone

function decode({ shape: [n, p], data }) {
  const bytes = Buffer.from(data, "base64");
  return Array.from({ length: n }, (_, i) => Array.from({ length: p }, (_, j) => bytes.readDoubleLE(8 * (i * p + j))));
}

// JSON.stringify would write null for NaN and the infinities, and 0 for -0.
function exactly(key, value) {
  if (ArrayBuffer.isView(value)) return Array.from(value);
  if (Object.is(value, -0)) return "-0";
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

// Without a transform, only fit is offered.
exports.serve = (fit, transform) => {
  let model;

  function operate(request, X) {
    if (request.op === "transform") return { scores: transform(model, X) };
    model = fit(X, request.k, request.options);
    return { ...model, state: undefined };
  }

  function answer(request) {
    if (request.op === "hello") return { protocol: 1, versions, operations: transform ? ["fit", "transform"] : ["fit"] };
    try {
      const X = decode(request.X);
      const outputs = operate(request, X);
      return { outputs, changed: !require("node:util").isDeepStrictEqual(X, decode(request.X)) };
    } catch (error) {
      return { error: String(error), trace: error.stack };
    }
  }

  require("node:readline")
    .createInterface({ input: process.stdin })
    .on("line", (line) => {
      const request = JSON.parse(line);
      process.stdout.write(JSON.stringify({ id: request.id, ...answer(request) }, exactly) + "\n");
    });
};
