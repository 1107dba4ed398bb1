// Every result, in a grid of cases by solvers. It is one tab stop, and the arrow keys move within it.

const CELLS_AT_ONCE = 3000; // more are added as the end scrolls into view
const COLUMNS_WITH_WORDS = 6; // with at most this many solvers, each row has room for its finding
const SIGNS = { pass: "", fail: "\u2717", error: "!", refused: "\u2013" };

function gridCell(result, kept) {
  const cell = document.createElement("td");
  if (!result) return cell;
  const kinds = result.findings.map((finding) => finding.kind);
  const noted = result.findings.some((finding) => finding.severity === "note");
  cell.className = [result.status, result.age, noted && "noted", result.partial && "partial", !kept && "faded"]
    .filter(Boolean)
    .join(" ");
  cell.dataset.sign = SIGNS[result.status];
  cell.textContent = result.digits === null ? "" : Math.floor(result.digits);
  cell.title = `${result.solver.id}: ${[result.status, result.age, ...kinds].filter(Boolean).join(", ")}`;
  cell.tabIndex = -1;
  cell.result = result;
  return cell;
}

function gridRow(row, solvers, state) {
  const results = solvers.map((solver) => resultAt(solver, row));
  const kept = results.filter((result) => isKept(result, state));
  const line = html(
    "tr",
    {},
    html("th", { scope: "row" }, report.rows[row][0]),
    results.map((each) => gridCell(each, kept.includes(each))),
  );
  if (solvers.length <= COLUMNS_WITH_WORDS) {
    const told = kept.find((result) => result.findings.length) ?? kept.find((result) => result.reason);
    const words = told && (keptFindings(told, state)[0]?.message ?? told.reason);
    line.append(Object.assign(html("td.words", { title: words }, words), { opens: told }));
  }
  return line;
}

function gridLegend() {
  const sample = (classes, sign, text) => html("span", {}, html(`span.sample${classes}`, { "data-sign": sign }), text);
  return html(
    "p.legend.quiet",
    {},
    Object.entries(SIGNS).map(([status, sign]) => sample(`.${status}`, sign, status)),
    sample(".pass.noted", "", "has a note"),
    sample(".pass.partial", "", "some components not resolved"),
    report.baseline && sample(".fail.new", SIGNS.fail, "fails the gate"),
    html("span", {}, "A number is the correct digits."),
  );
}

function neighbour(cell, { key: name, ctrlKey }, grid) {
  const cells = (row) => [...row.cells].filter((each) => each.result);
  const row = cell.parentElement;
  const across = {
    ArrowLeft: cells(row).indexOf(cell) - 1,
    ArrowRight: cells(row).indexOf(cell) + 1,
    Home: 0,
    End: cells(row).length - 1,
  };
  const steps = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -15,
    PageDown: 15,
    ...(ctrlKey && { Home: -Infinity, End: Infinity }),
  };
  if (name in steps) {
    const target = grid.rowAt(Math.max(row.sectionRowIndex + steps[name], 0));
    return target.cells[cell.cellIndex].result ? target.cells[cell.cellIndex] : cells(target)[0];
  }
  return name in across ? (cells(row)[across[name]] ?? cell) : null;
}

function makeTabStop(cell) {
  byId("grid").querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  cell.tabIndex = 0;
}

function gridKey(event) {
  const { target: cell, currentTarget: grid } = event;
  if (!cell.result || event.altKey || event.metaKey) return;
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    go(resultAddress(cell.result));
  } else {
    const next = neighbour(cell, event, grid);
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (readAddress().result) go(resultAddress(next.result), true);
  }
}

function gridTable(rows, solvers, state) {
  const body = html("tbody");
  const end = html("div.grid-end");
  const addRows = (wanted) => {
    const more = rows.slice(body.rows.length, wanted).map((row) => gridRow(row, solvers, state));
    body.append(...more);
  };
  const batch = Math.max(Math.ceil(CELLS_AT_ONCE / solvers.length), 40);
  const grid = html(
    "table",
    {
      id: "grid",
      role: "grid",
      "aria-label": "Results by case and solver",
      "aria-rowcount": rows.length + 1,
      class: solvers.length <= COLUMNS_WITH_WORDS ? "few" : "many",
      keydown: gridKey,
      focusin: ({ target }) => makeTabStop(target),
      click: ({ target }) => (target.result || target.opens) && go(resultAddress(target.result ?? target.opens)),
    },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        html("td"),
        solvers.map((solver) => html("th", { scope: "col" }, html("span", {}, solver.id))),
        solvers.length <= COLUMNS_WITH_WORDS && html("td.words"),
      ),
    ),
    body,
  );
  grid.rowAt = (index) => {
    addRows(index + 1);
    return body.rows[Math.min(index, rows.length - 1)];
  };
  grid.cellOf = (result) => {
    const [index, column] = [rows.indexOf(result.row), solvers.indexOf(result.solver)];
    if (index < 0 || column < 0) return null;
    addRows(index + 20);
    return body.rows[index].cells[column + 1];
  };
  addRows(batch);
  body.querySelector("[tabindex]").tabIndex = 0;
  new IntersectionObserver(([seen]) => seen.isIntersecting && addRows(body.rows.length + batch), {
    rootMargin: "600px",
  }).observe(end);
  return [grid, end];
}

function markInGrid(result) {
  byId("grid")?.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  const cell = result && byId("grid")?.cellOf(result);
  if (cell) {
    cell.setAttribute("aria-selected", true);
    makeTabStop(cell);
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  return cell;
}

function resultsView(state) {
  const kept = keptResults(state);
  const rows = [...new Set(kept.map((result) => result.row))];
  const present = new Set(kept.map((result) => result.solver));
  const solvers = report.solvers.filter((solver) => present.has(solver));
  const kind = Object.hasOwn(report.kinds, state.kind) && report.kinds[state.kind];
  return html(
    "section",
    { id: "results" },
    html(
      "h2",
      { id: "shown", role: "status" },
      counted(kept.length, "result"),
      state.kind && ` with ${state.kind}`,
      state.within && [" of ", problemLink({ id: state.within }, state.within)],
    ),
    kind && html("p.quiet", {}, prose(`${kind.what} ${kind.why}`)),
    kept.length
      ? [gridLegend(), gridTable(rows, solvers, state)]
      : html("p.missing", {}, "No result matches the filters."),
  );
}
