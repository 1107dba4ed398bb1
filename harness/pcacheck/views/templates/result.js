// One result: the panel that it opens in, and the parts of that which a problem's example uses too.

const SHORT_TABLE = 8; // rows; a longer one would push the pictures off the screen, so it follows them
const problemLink = (problem, text = problem.title) => link(addressOf({ problem: problem.id }), text);
const kindLink = (kind) => link(addressOf({ kind }), kind);

function numbersTable({ columns, remark }) {
  if (!columns) return null;
  const rows = columns[0][1].map((component, index) =>
    columns.map(([name, cells, wrong]) => {
      if (name === "remark") return html("td.remark", {}, cells[index]);
      return html("td", {}, wrong.includes(Number(component)) ? html("mark", {}, cells[index]) : cells[index]);
    }),
  );
  return [
    table(
      columns.map(([name]) => (name === "remark" ? "" : name)),
      rows,
      ".numbers",
    ),
    paragraph(remark, ".quiet"),
  ];
}

function findingBox(finding, ...more) {
  return html(
    `div.finding.${finding.severity}`,
    {},
    html("p", {}, finding.message, " ", html("span.quiet", {}, finding.beyond)),
    more,
    finding.detail && html("pre", {}, finding.detail),
  );
}

function coverageOf(result) {
  const { checked, gaps } = result.solver.coverage;
  const rows = Object.entries(result.unchecked).map(([name, reason]) => {
    const gap = gaps.find((each) => each.name === name);
    const elsewhere = Object.hasOwn(checked, name) ? `Checked on ${counted(checked[name], "other result")}.` : "";
    return [name, reason, gap ? prose(`It needs ${gap.needs}.`) : elsewhere];
  });
  return [
    html("h3", {}, "What this covers"),
    paragraph(`Checked: ${result.checked.join(", ") || "the decomposition"}.`),
    rows.length &&
      folding("", `Not checked here: ${rows.length}, and why`, () =>
        table(["Not checked", "Why", "How to get it checked"], rows, ".words"),
      ),
  ];
}

function stepLink(result, state, direction, text) {
  const kept = keptResults(state);
  const place = kept.findIndex((each) => each.solver === result.solver && each.row === result.row);
  const other = place >= 0 && kept[place + direction];
  return other && html("a.button", { href: resultAddress(other) }, text);
}

function panelHead(title, ...links) {
  return html(
    "div.panel-head",
    {},
    html("h2", {}, title),
    html("div.buttons", {}, links, html("a.button", { href: changed({ result: "" }), id: "close" }, "Close")),
  );
}

function resultPanel(result, state) {
  const problems = [
    ...new Set(result.findings.map((finding) => finding.problem).filter((problem) => problem?.command)),
  ];
  const evidence = [numbersTable(result), picturesOf(result, result.findings)];
  const stepping = state.view === "results" && narrowsResults(state);
  return [
    panelHead(
      [html("span.quiet", {}, result.solver.id, " on "), result.id],
      stepping && [stepLink(result, state, -1, "Previous"), stepLink(result, state, 1, "Next")],
    ),
    html(
      "p",
      {},
      badge(result.status, result.status),
      result.age && badge(result.age, result.age),
      result.partial && badge("partly resolved", "note"),
      " ",
      capitalized(result.accuracy),
    ),
    html("p.quiet", {}, caseById.get(result.caseId).about),
    result.reason && html("div.finding", {}, html("p", {}, capitalized(result.reason))),
    result.findings.map((finding) =>
      findingBox(
        finding,
        finding.cause && html("p", {}, finding.cause),
        html(
          "p.quiet",
          {},
          `${capitalized(finding.severity)}: `,
          kindLink(finding.kind),
          finding.problem && [
            ". One of ",
            problemLink(finding.problem, `${counted(finding.problem.count, "result")} in ${finding.problem.id}`),
          ],
          ". ",
          finding.problem?.trigger,
          " ",
          finding.problem && acceptance(finding.problem),
        ),
      ),
    ),
    result.unresolved && html("div.finding.note", {}, paragraph(result.unresolved)),
    result.columns?.[0][1].length > SHORT_TABLE ? evidence.reverse() : evidence,
    factList([
      ...Object.entries(result.facts ?? {}),
      ["In a terminal", command(result.command)],
      ...problems.map((problem) => ["Bug report", command(problem.command)]),
    ]),
    result.columns && coverageOf(result),
  ];
}
