// The tabs and the filters, and drawing the page whenever its address changes.

const onlyLimits = report.limits.length && !report.rows.length;
const VIEWS = new Map([
  ["summary", { name: "Summary", draw: summaryView, hidden: onlyLimits }],
  ["results", { name: "Results", draw: resultsView, hidden: onlyLimits }],
  ["limits", { name: "Limits", draw: limitsView, hidden: !report.limits.length }],
  ["coverage", { name: "Coverage", draw: coverageView, hidden: onlyLimits }],
  ["answers", { name: "True answers", draw: answersView, hidden: onlyLimits }],
]);
const narrow = matchMedia("(max-width: 1099px)"); // as in report.css: the panel then covers the page
const shown = { page: null, opener: null };

function filterControls() {
  const set = (name, value, replace) => go(changed({ [name]: value, problem: "", result: "" }), replace);
  const select = (name, any, options) =>
    html(
      "select",
      {
        id: `${name}-filter`,
        name,
        "aria-label": `Filter by ${name}`,
        change: ({ target }) => set(name, target.value),
      },
      html("option", { value: "" }, any),
      options.map(([value, text = value]) => html("option", { value }, text)),
    );
  const kinds = Object.keys(report.kinds).map((kind) => [kind, `${kind} (${count(kindTotal(report.solvers, kind))})`]);
  return [
    report.solvers.length > 1 &&
      select(
        "solver",
        "All solvers",
        report.solvers.map((solver) => [solver.id]),
      ),
    select("kind", "All kinds", kinds),
    select("status", "Any status", [
      ["defect", "fail or error"],
      ["pass"],
      ["fail"],
      ["error"],
      ["refused"],
      ["note", "has a note"],
      ["unresolved", "partly resolved"],
    ]),
    report.problems.some((problem) => problem.reach) && select("reach", "Any reach", Object.entries(report.reaches)),
    report.baseline && select("age", "New or known", [["new"], ["known"], ["newer", "newer check"]]),
    // Back leaves a search in one step, not letter by letter.
    html("input", {
      id: "text-filter",
      name: "text",
      type: "search",
      placeholder: "Case, tag or kind",
      "aria-label": "Search",
      input: ({ target }) => set("text", target.value, Boolean(readAddress().text)),
    }),
    html("a", { id: "clear" }, "Clear"),
  ];
}

function drawControls(state) {
  fill(
    byId("tabs"),
    [...VIEWS]
      .filter(([, view]) => !view.hidden)
      .map(([id, view]) =>
        html(
          "a",
          {
            href: changed({ view: id, problem: "", result: "" }),
            "aria-current": id === state.view && "page",
          },
          view.name,
        ),
      ),
  );
  const filtersAll = state.view === "summary" || state.view === "results";
  for (const control of byId("filters").querySelectorAll("[name]")) {
    if (control.value !== state[control.name]) control.value = state[control.name];
    control.classList.toggle("active", Boolean(state[control.name]));
    control.hidden = !filtersAll && (control.name !== "solver" || state.view === "answers");
  }
  Object.assign(byId("clear"), { href: addressOf({ view: state.view }), hidden: !FILTERS.some((name) => state[name]) });
}

async function drawPanel(state) {
  const [panel, result] = [byId("panel"), resultOf(state.owner, state.result)];
  const [wasOpen, address] = [!panel.hidden, location.hash];
  const content = result
    ? resultPanel(await inFull(result), state)
    : [panelHead("Not found"), html("p.missing", {}, `This report has no result ${state.result} of ${state.owner}.`)];
  if (address !== location.hash) return; // the reader has moved on while it was unpacked
  if (!wasOpen) shown.opener = document.activeElement;
  const browsing = wasOpen && byId("grid")?.contains(document.activeElement);
  fill(panel, content);
  panel.hidden = false;
  panel.scrollTop = 0;
  byId("page").inert = narrow.matches;
  shown.opener = markInGrid(result) ?? shown.opener;
  if (!browsing) panel.focus();
}

function closePanel() {
  if (byId("panel").hidden) return;
  byId("panel").hidden = true;
  byId("page").inert = false;
  markInGrid(null);
  shown.opener?.focus();
}

function draw() {
  const state = readAddress();
  const page = JSON.stringify([state.view, ...FILTERS.map((name) => state[name])]);
  if (page !== shown.page) {
    const tabHadFocus = byId("tabs").contains(document.activeElement);
    drawControls(state);
    fill(byId("main"), (VIEWS.get(state.view) ?? VIEWS.get("summary")).draw(state));
    if (tabHadFocus) byId("tabs").querySelector("[aria-current]")?.focus();
    if (shown.page) scrollTo(0, 0);
    shown.page = page;
  }
  if (state.result) drawPanel(state);
  else closePanel();
  if (state.problem) revealProblem(state.problem);
}

fill(byId("filters"), filterControls());
fill(
  byId("footer"),
  Object.entries(report.environment)
    .map((pair) => pair.join(" "))
    .join(", "),
);
addEventListener("hashchange", draw);
addEventListener("keydown", (event) => event.key === "Escape" && readAddress().result && go(changed({ result: "" })));
narrow.addEventListener("change", () => {
  byId("page").inert = narrow.matches && !byId("panel").hidden;
});
draw();
