// The report, as page_data.py wrote it, and which of its results and problems the filters keep.

const report = JSON.parse(byId("data").textContent);
const solverById = new Map(report.solvers.map((solver) => [solver.id, solver]));
const caseById = new Map(report.cases.map((each) => [each.id, each]));
const rowById = new Map(report.rows.map(([id], row) => [id, row]));

// What is known of a result without unpacking it.
function resultAt(solver, row) {
  if (!solver?.cells[row]) return null;
  const [status, digits, peerDigits, age, partial, reason, marks] = solver.cells[row];
  const findings = marks.map(([kind, severity, problem, message]) => ({
    kind,
    severity,
    problem: report.problems[problem],
    message: report.messages[message],
  }));
  const [id, caseId] = report.rows[row];
  return {
    solver,
    row,
    id,
    caseId,
    status,
    digits,
    peerDigits,
    age,
    partial,
    findings,
    reason: report.messages[reason],
  };
}

const resultOf = (solverId, id) => resultAt(solverById.get(solverId), rowById.get(id));

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const { results, covers } = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
  return new Map(results.map(([id, details]) => [id, { ...details, ...covers[details.cover] }]));
}

async function inFull(result) {
  result.solver.unpacked ??= unpack(result.solver.packed);
  const details = (await result.solver.unpacked).get(result.id);
  const findings = result.findings.map((each, index) => ({ ...each, ...details.findings[index] }));
  return { ...result, ...details, findings, picture: details.picture && JSON.parse(details.picture) };
}

function kindCount(solver, kind) {
  if (!solver.kindCounts) {
    solver.kindCounts = new Map();
    for (const marks of solver.cells.map((cell) => cell?.at(-1)).filter((marks) => marks?.length)) {
      for (const each of new Set(marks.map(([name]) => name))) solver.kindCounts.set(each, kindCount(solver, each) + 1);
    }
  }
  return solver.kindCounts.get(kind) ?? 0;
}

const chosenSolvers = (state) => report.solvers.filter((solver) => !state.solver || solver.id === state.solver);
const kindTotal = (solvers, kind) => solvers.reduce((sum, solver) => sum + kindCount(solver, kind), 0);

function keptFindings(result, { kind, reach, within }) {
  return result.findings.filter(
    (each) =>
      (!kind || each.kind === kind) &&
      (!reach || each.problem?.reach === reach) &&
      (!within || each.problem?.id === within),
  );
}

function hasStatus(result, status) {
  if (status === "defect") return result.status === "fail" || result.status === "error";
  if (status === "note") return result.findings.some((each) => each.severity === "note");
  if (status === "unresolved") return Boolean(result.partial);
  return result.status === status;
}

function hasWords(result, text) {
  const names = result.findings.map((each) => `${each.kind} ${each.problem?.id ?? ""}`);
  const haystack = [result.solver.id, result.id, ...caseById.get(result.caseId).tags, ...names].join(" ").toLowerCase();
  return text
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

const narrowsResults = (state) => ["kind", "status", "reach", "age", "within", "text"].some((key) => state[key]);

function isKept(result, state) {
  return (
    Boolean(result) &&
    (!state.status || hasStatus(result, state.status)) &&
    (!state.age || result.age === state.age) &&
    (!(state.kind || state.reach || state.within) || keptFindings(result, state).length > 0) &&
    (!state.text || hasWords(result, state.text))
  );
}

// Row by row, as the grid shows them.
function keptResults(state) {
  const solvers = chosenSolvers(state);
  return report.rows.flatMap((_, row) =>
    solvers.map((solver) => resultAt(solver, row)).filter((each) => isKept(each, state)),
  );
}

function keptProblems(state) {
  if (!narrowsResults(state)) return report.problems.filter((each) => !state.solver || each.solver === state.solver);
  const kept = new Set(keptResults(state).flatMap((result) => keptFindings(result, state).map((each) => each.problem)));
  const ages = { new: ["new", "worse"], known: ["known", "worse"], newer: ["newer"] }[state.age];
  return report.problems.filter((each) => kept.has(each) && (!ages || ages.includes(each.age)));
}
