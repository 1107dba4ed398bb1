// All that the page shows follows from its address, so every state has a link, and Reload and Back restore it.
//
//   #problem=ID   #solver=ID&result=ID   #kind=KIND
//
// Beside `result`, `solver` says whose result is open, so the filter by solver is then written as `only`.

const FILTERS = ["solver", "kind", "status", "reach", "age", "within", "text"];

function usualView(state) {
  if (state.problem) return "summary";
  if (state.result || narrowsResults(state)) return "results";
  return report.limits.length ? "limits" : "summary"; // a report of `pcacheck limits` opens on them
}

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const state = Object.fromEntries([...FILTERS, "problem", "result", "view"].map((key) => [key, given.get(key) ?? ""]));
  if (state.result) {
    state.owner = state.solver || report.solvers[0]?.id;
    state.solver = given.get("only") ?? "";
  }
  return { ...state, view: state.view || usualView(state) };
}

function addressOf(state) {
  const pairs = [
    ["problem", state.problem],
    ...(state.result
      ? [
          ["solver", state.owner],
          ["result", state.result],
          ["only", state.solver],
        ]
      : [["solver", state.solver]]),
    ...FILTERS.filter((key) => key !== "solver").map((key) => [key, state[key]]),
    ["view", state.view !== usualView(state) && state.view],
  ];
  return `#${pairs
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}=${encodeURIComponent(value.toWellFormed())}`)
    .join("&")}`;
}

// The present address, with some keys changed.
const changed = (changes) => addressOf({ ...readAddress(), ...changes });
const resultAddress = (result) => changed({ problem: "", owner: result.solver.id, result: result.id });
const link = (address, ...children) => html("a", { href: address }, children);
const resultLink = (result, text = result.id) => link(resultAddress(result), text);

// With `replace`, the step is not one that Back stops at.
function go(address, replace = false) {
  if (replace) location.replace(address);
  else location.hash = address;
}
