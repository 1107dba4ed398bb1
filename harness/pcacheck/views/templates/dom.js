"use strict";
// Building elements. Strings become text nodes and are never parsed as markup, so users' text stays text.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== null && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

// `spec` is a tag with its classes, such as "p.quiet". Empty children are left out.
function html(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  return filled(document.createElement(tag), { class: classes.join(" ") || null, ...attributes }, children);
}

function svg(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return filled(element, { class: classes.join(" ") || null, ...attributes }, children);
}

const byId = (id) => document.getElementById(id);
const fill = (element, ...children) => element.replaceChildren(...children.flat(Infinity).filter(Boolean));
const paragraph = (text, classes = "") => text && html(`p${classes}`, {}, prose(text));
const badge = (text, tone) => html(`span.badge.${tone}`, {}, text);
const count = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// Our own sentences mark code with backticks.
function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

function factList(facts) {
  const rows = facts.filter(([, content]) => content);
  return html(
    "dl",
    {},
    rows.map(([label, content]) => [html("dt", {}, label), html("dd", {}, content)]),
  );
}

function table(head, rows, classes = "") {
  const cell = (content) => (content instanceof HTMLTableCellElement ? content : html("td", {}, content));
  return html(
    "div.scroll",
    {},
    html(
      `table${classes}`,
      {},
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          head.map((name) => html("th", { scope: "col" }, name)),
        ),
      ),
      html(
        "tbody",
        {},
        rows.map((row) => (Array.isArray(row) ? html("tr", {}, row.map(cell)) : row)),
      ),
    ),
  );
}

// The content is made when it is first opened, which keeps a large report quick.
function folding(spec, summary, content, open = false) {
  const details = html(`details${spec}`, {}, html("summary", {}, summary));
  const build = () => details.children.length === 1 && details.append(html("div.body", {}, content()));
  details.unfold = () => {
    details.open = true;
    build();
  };
  details.addEventListener("toggle", () => details.open && build());
  if (open) details.unfold();
  return details;
}

function command(text) {
  if (!text) return null;
  const code = html("code", {}, text);
  const copy = async ({ target }) => {
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(text);
      target.textContent = "Copied";
    } catch {
      target.textContent = "Selected"; // browsers keep the clipboard from pages served over plain http
    }
  };
  return html("div.command", {}, code, html("button", { type: "button", click: copy }, "Copy"));
}
