// One function for each picture, and the choice among them. Each gives null where the result lacks its numbers.

const TRUE_AND_RETURNED = () => [key("true", "true"), " and ", key("returned", "returned")];

function cloudPicture({ picture }) {
  if (!picture || !Object.keys(picture.returned_axes).length) return null;
  const [cx, cy, side] = [160, 110, 212];
  const arrows = (axes, length, classes) => {
    const tips = []; // axes that point the same way share a label
    for (const [name, [x, y]] of Object.entries(axes)) {
      const shared = tips.find((tip) => Math.hypot(tip.x - x, tip.y - y) < 0.25);
      if (shared) shared.names.push(name);
      else tips.push({ x, y, names: [name] });
    }
    return [
      Object.values(axes).map(([x, y]) => arrow(cx, cy, cx + length * x, cy - length * y, classes)),
      tips.map(({ x, y, names }) => {
        const size = Math.hypot(x, y);
        const [ux, uy] = size > 0.01 ? [x / size, y / size] : [0, 1];
        const [along, aside] = classes === ".true" ? [9, 0] : [-4, 9 + 5 * names.length];
        const place = [cx + length * x + along * ux + aside * uy, cy - length * y - along * uy + aside * ux + 4];
        return label(...place, names.join(", "), `.name${classes}`);
      }),
    ];
  };
  const outside = Object.entries(picture.returned_axes)
    .filter(([, axis]) => Math.hypot(...axis) < 0.5)
    .map(([name]) => name);
  return figure(
    "arrows",
    "The data, with the true and the returned axes as arrows",
    [
      svg("rect.frame", { x: cx - side / 2, y: cy - side / 2, width: side, height: side, rx: 4 }),
      picture.points.map(([x, y]) => svg("circle.point", { cx: cx + 96 * x, cy: cy - 96 * y, r: 2.5 })),
      arrows(picture.true_axes, 88, ".true"),
      arrows(picture.returned_axes, 58, ".returned"),
      label(cx, HEIGHT - 7, shortened(picture.plane[0], 36)),
      upright(cx - side / 2 - 9, cy, shortened(picture.plane[1], 36)),
    ],
    "The data, with ",
    TRUE_AND_RETURNED(),
    " axes.",
    outside.length && ` Little or none of axis ${outside.join(" and ")} lies in this plane.`,
  );
}

function loadingsPicture({ picture }) {
  if (!picture?.loadings.length) return null;
  const largest = Math.max(...picture.loadings.flatMap(([, ...values]) => values.map(Math.abs))) || 1;
  const x = linearScale(-largest, largest, 96, BOX.right - 4);
  const step = Math.min((BOX.bottom - BOX.top) / picture.loadings.length, 44);
  const top = (BOX.top + BOX.bottom - step * picture.loadings.length) / 2;
  return figure(
    "loadings",
    `The entries of axis ${picture.component}, true and returned`,
    [
      x.ticks.map((tick) => [
        line(x(tick), BOX.top, x(tick), BOX.bottom, ".rule"),
        label(x(tick), BOX.bottom + 17, brief(tick)),
      ]),
      picture.loadings.map(([name, expected, returned], index) => {
        const y = top + (index + 0.5) * step;
        return svg(
          "g",
          {},
          svg("title", {}, `${name}: true ${expected}, returned ${returned}`),
          label(88, y + 4, shortened(name, 14), ".end"),
          arrow(x(0), y - 4, x(expected), y - 4, ".true"),
          arrow(x(0), y + 4, x(returned), y + 4, ".returned"),
        );
      }),
      label(x(0), HEIGHT - 5, "entry of the unit axis"),
    ],
    `The largest entries of axis ${picture.component}, `,
    TRUE_AND_RETURNED(),
    ".",
  );
}

// Which true component each returned one is. A report of format 1 does not say, so its overlaps are used.
function placesOf(picture) {
  if (Object.keys(picture.places).length) return Object.entries(picture.places);
  const places = picture.overlap.map((row) => row.indexOf(Math.max(...row)) + 1);
  return picture.first === 1 && picture.overlap.every((row) => Math.max(...row) > 0.99) ? [["axes", places]] : [];
}

function orderPicture({ picture }) {
  const moved = picture
    ? placesOf(picture).filter(([, places]) => places.some((place, index) => place !== index + 1))
    : [];
  if (!moved.length) return null;
  const [what, places] = moved[0];
  const start = Math.max(Math.min(places.findIndex((place, index) => place !== index + 1) - 1, places.length - 8), 0);
  const pairs = places.map((place, index) => [index + 1, place]).slice(start, start + 8);
  const ranks = [...new Set(pairs.flat())].sort((a, b) => a - b);
  const step = Math.min(190 / ranks.length, 56);
  const y = (rank) => 130 + (ranks.indexOf(rank) - (ranks.length - 1) / 2) * step;
  const skipped = (rank) => rank <= places.length && !places.includes(rank);
  return figure(
    "order",
    "Lines from each returned component to the true one that it is",
    [
      label(70, 18, "returned", ".name.returned"),
      label(215, 18, "true", ".name.true"),
      pairs.map(([own, place]) => [
        svg(`path.link${own === place ? "" : ".moved"}`, {
          d: `M70 ${y(own)}C142 ${y(own)} 142 ${y(place)} 215 ${y(place)}`,
        }),
        dot(70, y(own)),
        label(58, y(own) + 4, own, ".end.value"),
      ]),
      ranks.map((rank) => [
        ring(215, y(rank)),
        label(228, y(rank) + 4, skipped(rank) ? `${rank}, missed` : rank, ".start.value"),
      ]),
    ],
    `Which of the true ${what} each returned one is. A level line is one in its right place.`,
  );
}

// Two decimals, or more where those would make a value look like 1.
function cellText(value) {
  if (typeof value === "string") return shortened(value, 5);
  const size = Math.abs(value);
  if (size >= 10) return brief(value, 1);
  if (size < 0.005) return "";
  if (size >= 0.995 && size < 1) return `${value < 0 ? "-" : ""}.${Math.min(Math.round(size * 1000), 999)}`;
  return size === 1 ? String(value) : value.toFixed(2).replace("0.", ".");
}

function matrixMarks(rows, rowNames, columnNames, titles, isRight) {
  const side = Math.min(196 / Math.max(rows.length, columnNames.length), 64);
  const [left, top] = [160 - (side * columnNames.length) / 2, 104 - (side * rows.length) / 2];
  const bottom = top + side * rows.length;
  return [
    rows.map((row, i) =>
      row.map((value, j) =>
        svg(
          "g",
          {},
          svg("title", {}, String(value)),
          svg(`rect.cell${isRight(i, j, value) ? ".true" : ".returned"}`, {
            x: left + j * side,
            y: top + i * side,
            width: side,
            height: side,
            "fill-opacity": 0.55 * Math.min(Math.abs(Number(value)) || 0, 1),
          }),
          label(
            left + (j + 0.5) * side,
            top + (i + 0.5) * side + 4,
            cellText(value),
            side < 32 ? ".value.small" : ".value",
          ),
        ),
      ),
    ),
    rowNames.map((name, i) => label(left - 6, top + (i + 0.5) * side + 4, name, ".end")),
    columnNames.map((name, j) => label(left + (j + 0.5) * side, bottom + 14, name)),
    upright(left - 26, 104, titles[0]),
    label(160, bottom + 30, titles[1]),
  ];
}

function overlapPicture({ picture }) {
  if (!picture?.overlap.length) return null;
  const names = (list) => list.map((_, index) => picture.first + index);
  return figure(
    "overlap",
    "The overlap of each returned axis with each true one",
    matrixMarks(
      picture.overlap,
      names(picture.overlap),
      names(picture.overlap[0]),
      ["returned axis", "true axis"],
      (i, j) => i === j,
    ),
    "|cosine| with the true axes. Except in a tie, right axes fill the diagonal.",
  );
}

function productsPicture({ picture }) {
  const names = Object.keys(picture?.products ?? {});
  if (!names.length) return null;
  const isRight = (i, j, value) => value === Number(i === j);
  return figure(
    "products",
    "The dot products of the returned axes with each other",
    matrixMarks(Object.values(picture.products), names, names, ["returned axis", "returned axis"], isRight),
    "The overlap of the returned axes with each other, W W\u2032. It should be the identity.",
  );
}

// The true and the returned values of one output, from the result's table.
function pairsOf({ columns = [] }, output) {
  const [expected, returned] = ["true", "returned"].map((side) =>
    columns.find(([name]) => name === `${side} ${output}`),
  );
  if (!expected || !returned) return [];
  return columns[0][1]
    .map((name, index) => ({
      name,
      expected: parseFloat(expected[1][index]),
      returned: parseFloat(returned[1][index]),
      wrong: returned[2].includes(Number(name)),
    }))
    .filter((pair) => Number.isFinite(pair.expected) && Number.isFinite(pair.returned));
}

function componentAxis(pairs, x) {
  const names = pairs.map((pair) => pair.name);
  return bottomAxis(names, x, "component");
}

function ratiosPicture(result) {
  const pairs = pairsOf(result, "ratio").slice(0, 12);
  if (!pairs.length) return null;
  const values = pairs.flatMap((pair) => [pair.expected, pair.returned]);
  const [x, y] = [
    evenScale(pairs.length),
    linearScale(Math.min(0, ...values), Math.max(...values) * 1.08, BOX.bottom, BOX.top),
  ];
  const width = Math.min((x(1) - x(0)) * 0.36, 34);
  const bar = (left, value, classes) => [
    svg(`rect.bar${classes}`, { x: left, y: Math.min(y(value), y(0)), width, height: Math.abs(y(value) - y(0)) }),
    pairs.length <= 3 && label(left + width / 2, y(Math.max(value, 0)) - 4, brief(value), ".value.small"),
  ];
  const sum = (side) =>
    brief(
      pairs.reduce((total, pair) => total + pair[side], 0),
      4,
    );
  return figure(
    "ratios",
    "The true and the returned ratios as bars",
    [
      leftAxis(y),
      componentAxis(pairs, x),
      pairs.map((pair, index) => [
        bar(x(index) - width - 1, pair.expected, ".true"),
        bar(x(index) + 1, pair.returned, ".returned"),
      ]),
    ],
    "Shares of the variance, ",
    TRUE_AND_RETURNED(),
    ".",
    pairs.length > 1 && ` These sum to ${sum("expected")} and ${sum("returned")}.`,
  );
}

function spectrumPicture(result) {
  const pairs = pairsOf(result, "variance");
  if (!pairs.length) return null;
  const values = pairs.flatMap((pair) => [pair.expected, pair.returned]);
  const positive = values.filter((value) => value > 0);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  // A logarithmic axis has no place for zero or less: these get a line of their own, and their values in the caption.
  const logarithmic = Math.min(...positive) < high / 300 && -low < high / 300;
  const band = logarithmic && positive.length < values.length;
  const scale = logarithmic
    ? logScale(Math.min(...positive), high, BOX.bottom - (band ? 24 : 0), BOX.top)
    : linearScale(low, high, BOX.bottom, BOX.top);
  const [x, y] = [evenScale(pairs.length), (value) => (logarithmic && value <= 0 ? BOX.bottom : scale(value))];
  return figure(
    "spectrum",
    "The true and the returned variances",
    [
      leftAxis(scale),
      componentAxis(pairs, x),
      band && [
        line(BOX.left, BOX.bottom, BOX.right, BOX.bottom, ".rule.dashed"),
        label(BOX.left - 5, BOX.bottom + 4, "\u2264 0", ".end"),
      ],
      pairs.map(({ expected, returned, wrong }, index) => [
        wrong && line(x(index), y(expected), x(index), y(returned), ".gap"),
        ring(x(index), y(expected)),
        (wrong ? cross : dot)(x(index), y(returned)),
      ]),
    ],
    "Variances, ",
    TRUE_AND_RETURNED(),
    ".",
    pairs.some((pair) => pair.wrong) && " A cross is past its allowance.",
    low < 0 && ` The lowest is ${brief(low)}.`,
  );
}

// A point has `x`, `digits`, `peerDigits`, `wrong` and `title`, and may have `unjudged`, `address` and `chosen`.
function digitsMarks(points) {
  const y = Object.assign(linearScale(0, 16, BOX.bottom - 6, BOX.top), { ticks: [0, 4, 8, 12, 16] });
  const curve = (name, classes) =>
    svg(`path.curve${classes}`, {
      d: points
        .map((point, index) => {
          if (point[name] === null) return "";
          return `${index && points[index - 1][name] !== null ? "L" : "M"}${point.x} ${y(point[name])}`;
        })
        .join(""),
    });
  const mark = (point) => {
    if (point.digits === null)
      return point.wrong ? cross(point.x, BOX.bottom + 2) : label(point.x, BOX.bottom + 5, "\u2013");
    if (point.unjudged) return ring(point.x, y(point.digits), ".returned.open", 3.2);
    return (point.wrong ? cross : dot)(point.x, y(point.digits));
  };
  return [
    points.map(
      (point) => point.chosen && svg("rect.chosen", { x: point.x - 8, y: 2, width: 16, height: BOX.bottom + 4, rx: 4 }),
    ),
    leftAxis(y),
    upright(16, 104, "correct digits"),
    curve("peerDigits", ".peer"),
    curve("digits", ".returned"),
    points.map((point) => point.peerDigits !== null && dot(point.x, y(point.peerDigits), ".peer")),
    points.map((point) =>
      svg(
        point.address ? "a" : "g",
        { href: point.address, tabindex: point.address && -1 },
        svg("title", {}, point.title),
        svg("rect.target", { x: point.x - 7, y: 0, width: 14, height: BOX.bottom + 8 }),
        mark(point),
      ),
    ),
  ];
}

const SOLVER_AND_PEER = () => [key("this solver", "returned"), " and of ", key("scikit-learn's full SVD", "peer")];

function sweepPictures(result) {
  const suffix = result.id.slice(result.caseId.length);
  return report.sweeps
    .filter((sweep) => sweep.cases.some(([, id]) => id === result.caseId))
    .map((sweep) => {
      const members = sweep.cases
        .map(([value, id]) => [value, resultOf(result.solver.id, id + suffix)])
        .filter(([, each]) => each);
      if (members.length < 2 || members.every(([, each]) => each.digits === null)) return null;
      const x = evenScale(members.length);
      const points = members.map(([, each], index) => ({
        ...each,
        x: x(index),
        wrong: hasStatus(each, "defect"),
        chosen: each.id === result.id,
        title: `${each.id}: ${each.status}`,
        address: resultAddress(each),
      }));
      return figure(
        "sweep",
        `Correct digits against ${sweep.parameter}`,
        [
          digitsMarks(points),
          bottomAxis(
            members.map(([value]) => value),
            x,
            sweep.parameter,
          ),
        ],
        "The digits of ",
        SOLVER_AND_PEER(),
        ` as ${sweep.parameter} varies.`,
        points.some((point) => point.wrong) && " A cross is a defect.",
        points.some((point) => point.digits === null && !point.wrong) && " A dash has no digits to count.",
      );
    });
}

function limitPicture(sweep) {
  const values = sweep.points.map((point) => point.value);
  if (!values.length) return null;
  const ends = [BOX.left + 8, BOX.right - 12];
  const x = logScale(Math.min(...values), Math.max(...values), ...(values[0] > values.at(-1) ? ends.reverse() : ends));
  const points = sweep.points.map((point) => ({
    x: x(point.value),
    digits: point.digits,
    peerDigits: point.peer_digits,
    wrong: point.status === "wrong",
    unjudged: point.status === "not-judged",
    title: `${brief(point.value)}: ${point.status}. ${point.reason}`,
  }));
  return figure(
    "limit",
    `Correct digits against ${sweep.label}`,
    [
      sweep.first_wrong !== null && line(x(sweep.first_wrong), BOX.top, x(sweep.first_wrong), BOX.bottom, ".gap"),
      digitsMarks(points),
      x.ticks.map((tick) => label(x(tick), BOX.bottom + 17, brief(tick))),
      label((BOX.left + BOX.right) / 2, HEIGHT - 5, shortened(sweep.label, 46)),
    ],
    html("b", {}, `${capitalized(sweep.label)}. `),
    sweep.sentence,
  );
}

const AXIS_PICTURES = [cloudPicture, overlapPicture, loadingsPicture];
const PICTURES = new Map(
  Object.entries({
    "sign-flip": [cloudPicture, loadingsPicture],
    "wrong-order": [orderPicture, cloudPicture, spectrumPicture],
    "repeated-component": [productsPicture, cloudPicture, overlapPicture],
    "not-orthonormal": [productsPicture, overlapPicture, spectrumPicture],
    "wrong-subspace": AXIS_PICTURES,
    approximation: AXIS_PICTURES,
    "silent-approximation": AXIS_PICTURES,
    "wrong-ratio": [ratiosPicture],
    "wrong-variance": [spectrumPicture, cloudPicture],
  }),
);

function picturesOf(result, findings) {
  const chosen = new Set(findings.flatMap((finding) => PICTURES.get(finding.kind) ?? []));
  const figures = [...chosen].map((draw) => draw(result)).filter(Boolean);
  return html("div.pictures", {}, figures.length ? figures : spectrumPicture(result), sweepPictures(result));
}
