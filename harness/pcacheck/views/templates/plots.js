// The parts that the pictures share: scales, axes, marks and captions.

const WIDTH = 300;
const HEIGHT = 240;
const BOX = { left: 48, right: 290, top: 12, bottom: 200 };

function brief(value, digits = 3) {
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-3 && size < 1e4)) return String(Number(value.toPrecision(digits)));
  return value
    .toExponential(digits - 1)
    .replace(/\.?0+e/, "e")
    .replace("e+", "e");
}

const shortened = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}\u2026` : text);
const label = (x, y, text, classes = "") => svg(`text${classes}`, { x, y }, String(text));
const line = (x1, y1, x2, y2, classes) => svg(`line${classes}`, { x1, y1, x2, y2 });
const ring = (cx, cy, classes = ".true", r = 5.5) => svg(`circle.ring${classes}`, { cx, cy, r });
const dot = (cx, cy, classes = ".returned") => svg(`circle.dot${classes}`, { cx, cy, r: 3 });
const cross = (x, y) => svg("path.cross", { d: `M${x - 4} ${y - 4}l8 8m0 -8l-8 8` });
const key = (text, tone) => html(`span.key.${tone}`, {}, text);
const upright = (x, y, text) => svg("text", { transform: `translate(${x} ${y}) rotate(-90)` }, text);

function figure(name, description, marks, ...caption) {
  return html(
    "figure",
    { "data-picture": name },
    svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description }, marks),
    html("figcaption", {}, caption),
  );
}

function linearScale(low, high, from, to) {
  const span = high / 2 - low / 2 || 0.5; // halves, since the whole difference may overflow
  const scale = (value) => from + ((value / 2 - low / 2) / span) * (to - from);
  const power = 10 ** Math.floor(Math.log10(span / 2));
  const step = power * ([1, 2, 5].find((each) => each * power >= span / 2.5) ?? 10);
  const first = Math.ceil(low / step);
  scale.ticks = [0, 1, 2, 3, 4, 5].map((index) => (first + index) * step).filter((tick) => tick <= high);
  return scale;
}

function logScale(low, high, from, to) {
  const [least, most] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const scale = (value) => from + ((Math.log10(value) - least) / (most - least || 1)) * (to - from);
  const step = Math.ceil((most - least) / 5) || 1;
  const powers = [0, 1, 2, 3, 4, 5].map((index) => most - index * step).filter((power) => power >= least);
  scale.ticks = powers.map((power) => Number(`1e${power}`)).filter((tick) => tick > 0 && tick < Infinity);
  return scale;
}

// Evenly spaced places, for components or the cases of a sweep.
const evenScale = (places) => (index) => BOX.left + ((index + 0.5) * (BOX.right - BOX.left)) / places;

function leftAxis(scale) {
  return scale.ticks.map((tick) => [
    line(BOX.left, scale(tick), BOX.right, scale(tick), ".rule"),
    label(BOX.left - 5, scale(tick) + 4, brief(tick), ".end"),
  ]);
}

// Leaves out labels until the rest have room.
function bottomAxis(names, x, title) {
  const room = 7 * Math.max(...names.map((name) => name.length)) + 4;
  const step = Math.ceil((names.length * room) / (BOX.right - BOX.left));
  return [
    names.map((name, index) => index % step === 0 && label(x(index), BOX.bottom + 17, name)),
    label((BOX.left + BOX.right) / 2, HEIGHT - 5, shortened(title, 46)),
  ];
}

function arrow(x1, y1, x2, y2, classes) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (length < 1) return dot(x1, y1, classes);
  const head = Math.min(8, length);
  const [dx, dy] = [((x2 - x1) / length) * head, ((y2 - y1) / length) * head];
  const points = [x2, y2, x2 - dx - dy / 2, y2 - dy + dx / 2, x2 - dx + dy / 2, y2 - dy - dx / 2].join(" ");
  return [line(x1, y1, x2 - dx, y2 - dy, classes), svg(`polygon${classes}`, { points })];
}
