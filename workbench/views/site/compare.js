// Shows two runs side by side. Each run's data is a script that calls `loaded`, since a page on disk cannot fetch.
"use strict";

const ids = ["a", "b"].map((side) => new URLSearchParams(location.search).get(side));
const runs = new Map();
const MOST_DIFF_CELLS = 25e6;
const CONTEXT_LINES = 3;

// Strings become text nodes, so nothing from a run is ever parsed as HTML.
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}
const row = (tag, cells, className = "") => element("tr", className, ...cells.map((c) => element(tag, "", c ?? "")));

function formatSeconds(seconds) {
  if (seconds === undefined) return "";
  const [size, unit] = [[1, "s"], [1e-3, "ms"], [1e-6, "\u00b5s"]].find(([size]) => seconds >= size) ?? [1e-9, "ns"];
  return `${Number((seconds / size).toPrecision(3))} ${unit}`;
}

// Rows of [left, right, same], aligned by the longest common subsequence.
function align(left, right) {
  if (left.length * right.length > MOST_DIFF_CELLS) {
    const longer = left.length > right.length ? left : right;
    return longer.map((_, i) => [left[i], right[i], left[i] === right[i]]);
  }
  const common = Array.from({ length: left.length + 1 }, () => new Uint16Array(right.length + 1));
  for (let i = left.length - 1; i >= 0; i--)
    for (let j = right.length - 1; j >= 0; j--)
      common[i][j] = left[i] === right[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
  const rows = [];
  for (let i = 0, j = 0; i < left.length || j < right.length; ) {
    const both = i < left.length && j < right.length;
    if (both && left[i] === right[j]) rows.push([left[i++], right[j++], true]);
    else if (both && common[i + 1][j + 1] === common[i][j]) rows.push([left[i++], right[j++], false]);
    else if (j === right.length || (both && common[i + 1][j] >= common[i][j + 1])) rows.push([left[i++], undefined, false]);
    else rows.push([undefined, right[j++], false]);
  }
  return rows;
}

function diff(title, left, right) {
  const heading = element("h3", "", title);
  if (left === right) return [heading, element("p", "quiet", "Identical.")];
  const rows = align(left.split("\n"), right.split("\n"));
  const isShown = (i) => rows.slice(Math.max(0, i - CONTEXT_LINES), i + CONTEXT_LINES + 1).some(([, , same]) => !same);
  const table = element("table", "sides diff");
  rows.forEach(([a, b, same], i) => {
    const side = (text, mark) => element("td", same || text === undefined ? "" : mark, text ?? "");
    if (isShown(i)) table.append(element("tr", "", side(a, "removed"), side(b, "added")));
    else if (i === 0 || isShown(i - 1)) table.append(row("td", ["\u22ef", "\u22ef"], "quiet"));
  });
  return [heading, table];
}

function timings(run) {
  const label = (entry, { variant }) =>
    `${entry.case} / ${variant}, ${entry.threads} thread(s)${entry.repetition ? `, repetition ${entry.repetition + 1}` : ""}`;
  const rows = (entry) => entry.variants.filter((v) => v.variant !== "control").map((v) => [label(entry, v), v.seconds]);
  return Object.fromEntries(run.comparisons.flatMap(rows));
}

function planDiffs(a, b) {
  const name = (plan) => `${plan.case} / ${plan.variant}`;
  const menus = [a, b].map((run) => element("select", "", ...run.plans.map((plan) => new Option(name(plan)))));
  const output = element("div", "");
  function update(event) {
    const twin = b.plans.findIndex((plan) => name(plan) === menus[0].value);
    if (event?.target !== menus[1] && twin >= 0) menus[1].selectedIndex = twin;
    const plans = [a.plans[menus[0].selectedIndex], b.plans[menus[1].selectedIndex]];
    const sources = plans.map((plan) => plan.kernels.map((kernel) => kernel.text).join("\n"));
    output.replaceChildren(...diff("Recipe", plans[0].recipe, plans[1].recipe), ...diff("Sources", ...sources));
  }
  for (const menu of menus) menu.onchange = update;
  update();
  return [element("h2", "", "Plans"), element("table", "sides", row("td", menus)), output];
}

function show(a, b) {
  const links = [a, b].map(({ id }) => Object.assign(element("a", "", id), { href: `runs/${encodeURIComponent(id)}.html` }));
  const keys = (left, right) => Object.keys({ ...left, ...right });
  const facts = keys(a.facts, b.facts).map((key) =>
    row("td", [key, a.facts[key], b.facts[key]], a.facts[key] === b.facts[key] ? "" : "differs"),
  );
  const [left, right] = [a, b].map(timings);
  const times = keys(left, right).map((key) => {
    const ratio = right[key] / left[key];
    return row("td", [key, formatSeconds(left[key]), formatSeconds(right[key]), ratio ? ratio.toFixed(2) : ""]);
  });
  document.getElementById("sides").replaceChildren(
    element("table", "sides", row("th", ["", ...links]), ...facts),
    element("h2", "", "Timings"),
    element("p", "quiet", "The two runs were not interleaved, so a difference may be the machine's."),
    element("table", "", row("th", ["", "Left", "Right", "Right / left"]), ...times),
    ...(a.plans.length && b.plans.length ? planDiffs(a, b) : []),
  );
}

function loaded(run) {
  runs.set(run.id, run);
  if (ids.every((id) => runs.has(id))) show(...ids.map((id) => runs.get(id)));
}

for (const id of ids.filter(Boolean))
  document.body.append(Object.assign(document.createElement("script"), { src: `runs/${encodeURIComponent(id)}.js` }));
