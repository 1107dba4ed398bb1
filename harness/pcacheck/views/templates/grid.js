"use strict";
// Everything from the report goes in through textContent, so it stays text.
const { solvers, rows, sentences } = JSON.parse(document.getElementById("data").textContent);
const [grid, panel, shown, caseFilter, solverFilter, statusFilter] = [
  "grid", "cell", "shown", "case-filter", "solver-filter", "status-filter",
].map((id) => document.getElementById(id));
const MARKS = { pass: "", fail: "\u2717", error: "!", refused: "\u2013" };

function add(parent, tag, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

function describe(row, column) {
  const [status, digits, ...lines] = row.cells[column];
  panel.replaceChildren();
  const accuracy = digits === null ? "" : `, ${digits} correct digits`;
  add(add(panel, "p"), "b", `${solvers[column]} on ${row.id}: ${status}${accuracy}`);
  add(panel, "p", row.about).className = "quiet";
  for (const line of lines) add(panel, "p", sentences[line]);
}

function draw() {
  const has = (text, filter) => text.toLowerCase().includes(filter.value.trim().toLowerCase());
  const columns = [...solvers.keys()].filter((column) => has(solvers[column], solverFilter));
  const wanted = (cell) => cell && (!statusFilter.value || statusFilter.value.includes(cell[0]));
  const kept = rows.filter((row) => has(`${row.id} ${row.tags}`, caseFilter) && columns.some((c) => wanted(row.cells[c])));
  const table = document.createDocumentFragment();
  const head = add(add(table, "thead"), "tr");
  add(head, "th");
  for (const column of columns) add(add(head, "th"), "span", solvers[column]);
  const body = add(table, "tbody");
  for (const row of kept) {
    const line = add(body, "tr");
    add(line, "th", row.id);
    for (const column of columns) {
      const cell = add(line, "td");
      if (!row.cells[column]) continue;
      const [status, digits] = row.cells[column];
      cell.textContent = MARKS[status] + (digits === null ? "" : Math.floor(digits));
      cell.className = status;
      cell.tabIndex = 0;
      cell.onfocus = () => describe(row, column);
    }
  }
  grid.replaceChildren(table);
  shown.textContent = `${kept.length} of ${rows.length} rows`;
}

for (const filter of [caseFilter, solverFilter, statusFilter]) filter.addEventListener("input", draw);
draw();
