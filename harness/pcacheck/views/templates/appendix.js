// The parts for looking things up: limits, coverage and true answers.

function limitsView(state) {
  const sweeps = Map.groupBy(
    report.limits.filter((sweep) => !state.solver || sweep.solver === state.solver),
    (sweep) => sweep.solver,
  );
  if (!sweeps.size)
    return html("p.missing", {}, "No limits were measured. ", html("code", {}, "pcacheck limits"), " measures them.");
  return [...sweeps].map(([solver, own]) =>
    section(
      null,
      `How far ${solver} stays right`,
      html(
        "p.quiet",
        {},
        "The correct digits of ",
        SOLVER_AND_PEER(),
        ". A cross is a defect: an error beyond what the declared accuracy ",
        "allows, however many digits are left. A ring or a dash was not judged.",
      ),
      [...Map.groupBy(own, (sweep) => sweep.dtype)].map(([dtype, ofType]) => [
        html("h3", {}, dtype),
        html("div.pictures", {}, ofType.map(limitPicture)),
      ]),
    ),
  );
}

function solverCoverage(solver) {
  const { checked, gaps, unresolved, derived } = solver.coverage;
  const filtered = (status, number) =>
    number && link(addressOf({ solver: solver.id, status }), counted(number, "result"));
  return [
    html(
      "ul.chips",
      {},
      Object.entries(checked).map(([name, number]) => html("li", {}, name, " ", html("span.quiet", {}, count(number)))),
    ),
    gaps.length &&
      table(
        ["Never checked", "Why", "What it needs"],
        gaps.map((gap) => [gap.name, gap.reason, prose(gap.needs)]),
        ".words",
      ),
    factList([
      ["Refused", filtered("refused", solver.counts.refused)],
      ["Components too small to resolve", filtered("unresolved", unresolved)],
      ["Derived", derived.join(", ")],
    ]),
  ];
}

function coverageView(state) {
  const solvers = chosenSolvers(state);
  return section(
    "coverage",
    "What a pass covers",
    html(
      "p.quiet",
      {},
      "What was checked, and on how many results. A check that could not be made never counts as passed.",
    ),
    solvers.map((solver) =>
      folding(
        ".change",
        [
          html("b", {}, solver.id),
          " ",
          html(
            "span.quiet",
            {},
            `${Object.keys(solver.coverage.checked).length} checked, ${solver.coverage.gaps.length} not`,
          ),
        ],
        () => solverCoverage(solver),
        solvers.length <= 3,
      ),
    ),
  );
}

function answersView() {
  return section(
    "answers",
    "True answers",
    html("p.quiet", {}, report.references, " Every result has its own true numbers beside the returned ones."),
    report.answers.map(([id, [head, ...rows]]) => [
      html("h3", {}, id),
      html("p.quiet", {}, caseById.get(id).about),
      table(head, rows, ".numbers"),
    ]),
  );
}
