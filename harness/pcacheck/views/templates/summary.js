// The first screen: is each solver right, and what is to be fixed first?

const OPEN_AT_FIRST = 10; // new problems; each one that is open unpacks its solver's results
const isDefect = (problem) => problem.severity === "defect";
const isFailing = (problem) => (report.baseline ? ["new", "worse"].includes(problem.age) : isDefect(problem));
const section = (id, title, ...children) => html("section", { id }, html("h2", {}, title), children);

function acceptance({ reason, link: address, linkable }) {
  const anchor = linkable ? html("a", { href: address, rel: "noreferrer" }, address) : address;
  return (reason || address) && html("span.reason", {}, "The baseline says: ", reason, " ", anchor);
}

function problemBody(problem) {
  const example = html("div.example");
  inFull(resultOf(problem.solver, problem.example)).then((result) => {
    const finding =
      result.findings.find((each) => each.problem === problem && each.check === problem.check) ?? result.findings[0];
    fill(
      example,
      html(
        "p",
        {},
        "For example, ",
        resultLink(result),
        ". ",
        html("span.quiet", {}, caseById.get(result.caseId).about),
      ),
      findingBox(finding),
      finding.inTable && html("div.evidence", {}, picturesOf(result, [finding]), html("div", {}, numbersTable(result))),
      finding.inTable &&
        result.facts &&
        html("p.quiet", {}, `Against scikit-learn: ${result.facts["Against scikit-learn"]}`),
    );
  });
  const facts = Object.entries(problem.facts).filter(([, text]) => text !== problem.restOfTrigger);
  return [
    factList([
      ...facts.map(([name, text]) => [name, report.ownWords.includes(name) ? prose(text) : text]),
      ["Where", link(addressOf({ within: problem.id }), problem.extent)],
      ["Link", problemLink(problem, problem.id)],
      ["Bug report", command(problem.command)],
    ]),
    example,
  ];
}

function problemCard(problem, open) {
  const card = folding(
    `.problem.${problem.severity}`,
    [
      html(
        "span.title",
        {},
        html("span", {}, html("b", {}, problem.titleParts[0]), problem.titleParts[1]),
        problem.restOfTrigger && html("span.quiet", {}, problem.restOfTrigger),
        acceptance(problem),
      ),
      html(
        "span.badges",
        {},
        problem.age &&
          badge(problem.age === "newer" ? "newer check" : report.ages[problem.age].toLowerCase(), problem.age),
        problem.reach && badge(`${problem.reach} data`, problem.reach),
        html("span.quiet", {}, counted(problem.count, "result")),
      ),
    ],
    () => problemBody(problem),
    open,
  );
  card.dataset.problem = problem.id;
  // The address follows without a redraw, which would move the card from under the pointer.
  card.firstChild.addEventListener("click", (event) => {
    if (!event.target.closest("a")) history.pushState(null, "", changed({ problem: card.open ? "" : problem.id }));
  });
  return card;
}

// A group is built when it opens, so it says which problems it holds, for a link to find them.
function problemGroup(summary, problems, open = false) {
  const group = folding(".group", summary, () => problems.map((problem) => problemCard(problem, false)), open);
  return Object.assign(group, { problems });
}

function revealProblem(id) {
  const groups = [...document.querySelectorAll(".group")];
  groups.find((group) => group.problems.some((problem) => problem.id === id))?.unfold();
  const card = [...document.querySelectorAll(".problem")].find((each) => each.dataset.problem === id);
  if (!card)
    return byId("main").prepend(html("p.missing", {}, `This report has no problem ${id}, or the filters hide it.`));
  card.unfold();
  card.firstChild.focus({ preventScroll: true });
  return card.scrollIntoView();
}

function problemList(problems, opened) {
  const [told, folded] = [problems.filter((each) => !each.folded), problems.filter((each) => each.folded)];
  return [
    told.map((problem, index) => problemCard(problem, index < opened)),
    folded.length && problemGroup(`${counted(folded.length, "problem")} only on extreme data`, folded),
  ];
}

function noteGroups(notes) {
  return [...Map.groupBy(notes, (note) => note.kind)].map(([kind, own]) =>
    problemGroup(
      [
        html("b", {}, kind),
        `: ${report.kinds[kind].title}. `,
        html("span.quiet", {}, own.length === 1 ? own[0].solver : counted(own.length, "solver")),
      ],
      own,
    ),
  );
}

function statusBar(solver) {
  const counts = Object.entries(solver.counts).filter(([, number]) => number);
  const words = counts.map(([status, number]) => `${count(number)} ${status}`).join(", ");
  return html(
    "a.bar",
    { href: addressOf({ solver: solver.id, view: "results" }), title: words, "aria-label": words },
    counts.map(([status, number]) => html(`span.${status}`, { style: `flex-grow: ${number}` })),
  );
}

function standing(solver) {
  const own = report.problems.filter((problem) => problem.solver === solver.id && isDefect(problem));
  const failing = own.filter(isFailing);
  if (!solver.counts.pass && !solver.counts.fail && !solver.counts.error) return [badge("not judged", "fail")];
  if (solver.barelyJudged) return [badge("barely judged", "fail")];
  const advice = (problem) => problemLink(problem, capitalized(problem.titleParts[0].replace(`${solver.id} `, "")));
  if (failing.length) {
    const tone = failing.every((problem) => problem.folded) ? "note" : "fail";
    return [badge(counted(failing.length, report.baseline ? "new problem" : "problem"), tone), advice(failing[0])];
  }
  const change = report.changes.find((each) => each.fails && each.results.some(([id]) => id === solver.id));
  if (change) return [badge("fails the gate", "fail"), change.label];
  return own.length ? [badge(`${own.length} known`, "known"), advice(own[0])] : [badge("no defect", "pass")];
}

function scoreRow(solver) {
  const [state, advice] = standing(solver);
  const kinds = Object.entries(report.watched).map(([kind, name]) => {
    const number = kindCount(solver, kind);
    const content = number ? link(addressOf({ solver: solver.id, kind }), count(number)) : "\u2013";
    return html(number ? "td.count" : "td.count.none", { "data-name": name }, content);
  });
  const about = solver.about || solver.options;
  return html(
    "tr",
    {},
    html(
      "th",
      { scope: "row", title: about },
      link(addressOf({ solver: solver.id }), solver.id),
      html("span.about", {}, about),
    ),
    html("td.state", {}, state),
    html("td.advice", {}, advice),
    html("td.share", {}, statusBar(solver)),
    kinds,
    html("td.count", { "data-name": "Digits" }, solver.digits),
  );
}

function scoreboard() {
  const groups = Map.groupBy(report.solvers, (solver) => solver.group);
  const rows = [...groups].flatMap(([group, solvers]) => [
    groups.size > 1 && html("tr.heading", {}, html("th", { colspan: 8, scope: "rowgroup" }, report.groups[group])),
    ...solvers.map(scoreRow),
  ]);
  const head = ["Solver", "Verdict", "Fix first", "Results", "Flips", "Order", "Repeats", "Digits"];
  return html(
    "section",
    { id: "scoreboard" },
    table(head, rows, ".scoreboard"),
    html("p.quiet", {}, `Digits are the median of each result's correct digits. ${report.peer}`),
  );
}

function solverCard(solver) {
  const { checked, gaps, unresolved } = solver.coverage;
  const names = (list) => list.slice(0, 6).join(", ") + (list.length > 6 ? ` and ${list.length - 6} more` : "");
  return html(
    "section.solver",
    {},
    html("h2", {}, solver.id, " ", standing(solver)[0]),
    html(
      "p.quiet",
      {},
      [solver.about, solver.options && `Options: ${solver.options}.`, solver.versions].filter(Boolean).join(" "),
    ),
    statusBar(solver),
    factList([
      ["Accuracy", `It declares ${solver.accuracy} accuracy. The median of its correct digits is ${solver.digits}.`],
      ["Against scikit-learn", `${capitalized(solver.peer)}.`],
      ["Checked", names(Object.keys(checked))],
      [
        "Not checked",
        (gaps.length || unresolved) && [
          [
            names(gaps.map((gap) => gap.name)),
            unresolved && `components too small to resolve in ${counted(unresolved, "result")}`,
          ]
            .filter(Boolean)
            .join("; "),
          ". ",
          link(addressOf({ solver: solver.id, view: "coverage" }), "How to get them checked"),
        ],
      ],
    ]),
  );
}

function kindTiles(state) {
  return html(
    "div.tiles",
    {},
    Object.entries(report.watched).map(([kind, name]) => {
      const total = kindTotal(chosenSolvers(state), kind);
      return html(
        total ? "a.tile" : "a.tile.none",
        { href: addressOf({ solver: state.solver, kind }) },
        html("b", {}, count(total)),
        name,
      );
    }),
  );
}

function changeList(changes, state) {
  return changes
    .map((change) => {
      const own = change.results.filter(([solver]) => !state.solver || solver === state.solver);
      const improved = ["fixed", "better"].includes(change.what) ? "pass" : "known";
      const told = change.what === "new"; // above, as a problem
      const item = ([solver, id, message]) => {
        const result = resultOf(solver, id);
        return html("li", {}, result ? resultLink(result) : id && `${solver} on ${id}`, " ", message);
      };
      const summary = [
        badge(change.label, change.fails ? "fail" : improved),
        ` ${change.title} `,
        own[0]?.[1] && html("span.quiet", {}, counted(own.length, "result")),
      ];
      return (
        own.length &&
        folding(".change", summary, () => html("ul", {}, own.map(item)), change.fails && own.length <= 5 && !told)
      );
    })
    .filter(Boolean);
}

function summaryView(state) {
  const [kept, solvers, whole] = [keptProblems(state), chosenSolvers(state), !narrowsResults(state)];
  const fresh = kept.filter((problem) => report.baseline && isFailing(problem));
  const rest = kept.filter((problem) => isDefect(problem) && !fresh.includes(problem));
  const notes = kept.filter((problem) => !isDefect(problem));
  const changes = whole ? changeList(report.changes, state) : [];
  const approximate = state.solver ? solvers[0]?.approximate : report.approximate;
  const alone = solvers.length === 1;
  const problems =
    rest.length &&
    section(
      "problems",
      report.baseline ? "Known problems" : "Problems",
      problemList(rest, alone && !report.baseline ? 1 : 0),
    );
  const overview = whole && [
    alone && solverCard(solvers[0]),
    kindTiles(state),
    !alone && scoreboard(),
    approximate &&
      html(
        "div.finding.note",
        {},
        html(
          "p",
          {},
          approximate,
          " ",
          link(addressOf({ solver: state.solver, kind: "silent-approximation" }), "See them"),
        ),
      ),
    report.skipped.length &&
      folding(".change", `Skipped: ${counted(report.skipped.length, "case")}`, () => report.skipped.join(", ")),
  ];
  return [
    fresh.length && section("new", `New since ${report.baseline}`, problemList(fresh, OPEN_AT_FIRST)),
    changes.length && section("changes", `Every change since ${report.baseline}`, changes),
    // One solver's reader wants to know what to fix; with several, which of them are right.
    alone && !report.baseline ? [problems, overview] : [overview, problems],
    notes.length && section("notes", "Notes, which fail nothing", noteGroups(notes)),
    !whole && !kept.length && html("p.missing", {}, "No problem or note matches the filters."),
  ];
}
