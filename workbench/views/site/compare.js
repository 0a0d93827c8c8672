// Shows two runs side by side. Each run's data is a script that calls `loaded`, since a page on disk cannot fetch.
"use strict";

const ids = ["a", "b"].map((side) => new URLSearchParams(location.search).get(side));
const runs = new Map();
const MOST_DIFF_CELLS = 25e6;
const CONTEXT_LINES = 3;
const THREE_DIGITS = { minimumSignificantDigits: 3, maximumSignificantDigits: 3 };

// Strings become text nodes, so nothing from a run is ever parsed as HTML.
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}
const row = (tag, cells, className = "") => element("tr", className, ...cells.map((c) => element(tag, "", c ?? "")));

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

function diff(left, right) {
  const rows = align(...[left, right].map((text) => (text ? text.split("\n") : [])));
  const isShown = (i) => rows.slice(Math.max(0, i - CONTEXT_LINES), i + CONTEXT_LINES + 1).some(([, , same]) => !same);
  const table = element("table", "sides diff");
  rows.forEach(([a, b, same], i) => {
    const side = (text, mark) => element("td", same || text === undefined ? "" : mark, text ?? "");
    if (isShown(i)) table.append(element("tr", "", side(a, "removed"), side(b, "added")));
    else if (i === 0 || isShown(i - 1)) table.append(row("td", ["\u22ef", "\u22ef"], "quiet"));
  });
  return table;
}

const quiet = (text) => element("span", "quiet", text);
const badge = (text, isGood) => element("span", `wb-badge ${isGood ? "wb-good" : "wb-bad"}`, text);
const keys = (left, right) => Object.keys({ ...left, ...right });
const quotient = (left, right) => (left && right ? `${(right / left).toLocaleString("en", THREE_DIGITS)}\u00d7` : "");

// Its content is made when it is first opened, since a diff takes time.
function folded(title, aside, content, className = "") {
  const details = element("details", className, element("summary", "", title, " ", quiet(aside)));
  details.addEventListener("toggle", () => details.append(...content()), { once: true });
  return details;
}

function figure(result) {
  if (!result) return "";
  const verdict = typeof result.passed === "boolean" ? badge(result.passed ? "met" : "missed", result.passed) : "";
  const remarks = element("div", "quiet", result.remarks ?? "");
  return element("div", "", element("b", "", result.figure), ` ${result.unit ?? ""} `, verdict, remarks);
}

function figures(left, right) {
  const cells = (key) => [key, figure(left[key]), figure(right[key]), quotient(left[key]?.value, right[key]?.value)];
  return keys(left, right).map((key) => row("td", cells(key)));
}

const sides = (headings, rows) => element("table", "sides figures", row("th", ["", ...headings, "Right / left"]), ...rows);

function kernelDiffs(left, right) {
  const [a, b] = [left, right].map((plan) => Object.fromEntries(plan.kernels.map((kernel) => [kernel.name, kernel])));
  const changed = keys(a, b).filter((name) => a[name]?.file !== b[name]?.file);
  const same = keys(a, b).filter((name) => !changed.includes(name));
  const section = (name) => {
    const state = !a[name] ? "only on the right" : !b[name] ? "only on the left" : "changed";
    const part = (key) => [diff(a[name]?.[key], b[name]?.[key])];
    const library = a[name]?.library === b[name]?.library ? [] : [folded("Library functions", "", () => part("library"))];
    return folded(name, state, () => [...part("body"), ...library]);
  };
  return [...changed.map(section), element("p", "quiet", same.length ? `Identical: ${same.join(", ")}` : "")];
}

function planDiff(left, right) {
  const measures = (plan) => ({
    Peak: { figure: plan.peak, value: plan.peak_bytes, remarks: `${plan.peak_bytes.toLocaleString("en")} bytes` },
    Kernels: { figure: String(plan.launches), value: plan.launches },
  });
  const recipe =
    left.recipe === right.recipe
      ? element("p", "quiet", "The recipes are identical.")
      : folded("Recipe", "changed", () => [diff(left.recipe, right.recipe)]);
  return { rows: figures(measures(left), measures(right)), sections: [recipe, ...kernelDiffs(left, right)] };
}

// Each run lists the plan behind its result first, so the menus open on those.
function plans(a, b) {
  const menus = [a, b].map((run) => element("select", "", ...run.plans.map((plan) => new Option(plan.name))));
  const [table, output] = [sides(menus, []), element("div", "")];
  function update(event) {
    const [chosen, other] = [a.plans[menus[0].selectedIndex], b.plans[0]];
    const twin = b.plans.findIndex((plan) => plan.name === chosen.name);
    if (twin >= 0 && (event ? event.target === menus[0] : chosen.case !== other.case)) menus[1].selectedIndex = twin;
    const { rows, sections } = planDiff(chosen, b.plans[menus[1].selectedIndex]);
    while (table.rows.length > 1) table.deleteRow(-1);
    table.append(...rows);
    output.replaceChildren(...sections);
  }
  for (const menu of menus) menu.onchange = update;
  update();
  return [element("h2", "", "Plans"), table, output];
}

function heading(run, name) {
  const link = Object.assign(element("a", "", run.title), { href: `runs/${encodeURIComponent(name)}.html` });
  return element("div", "", link, " ", badge(run.status, run.status === "complete"));
}

function show(a, b) {
  const faults = [a, b].flatMap((run, i) =>
    run.faults.length ? [element("div", "wb-fault", `${i ? "Right" : "Left"}, ${run.status}: ${run.faults.join("\n")}`)] : [],
  );
  const fact = (key) => row("td", [key, a.facts[key], b.facts[key], ""]);
  const differing = a.status === "damaged" || b.status === "damaged" ? [] : keys(a.facts, b.facts).filter((key) => a.facts[key] !== b.facts[key]);
  const misses = [a, b].map((run) => element("div", "", ...run.missed.map((text) => element("div", "", text, " ", badge("missed")))));
  const headings = [heading(a, ids[0]), heading(b, ids[1])];
  const results = [...figures(a.results, b.results), ...(a.missed.length + b.missed.length ? [row("td", ["Other targets", ...misses, ""])] : [])];
  const facts = (names) => element("table", "sides figures", ...names.map(fact));
  document.getElementById("sides").replaceChildren(
    ...faults,
    sides(headings, results),
    element("p", "quiet", "The two runs were not interleaved, so a difference in time may be the machine's."),
    ...(differing.length ? [element("h2", "", "What differs"), facts(differing)] : []),
    ...(a.plans.length && b.plans.length ? plans(a, b) : []),
    folded("Timings", "", () => [sides(["Left", "Right"], figures(a.timings, b.timings))], "section"),
    folded("Setting", "", () => [facts(keys(a.facts, b.facts))], "section"),
  );
}

function loaded(name, run) {
  runs.set(name, run);
  if (ids.every((id) => runs.has(id))) show(...ids.map((id) => runs.get(id)));
}

for (const id of ids.filter(Boolean)) {
  const onerror = () => document.getElementById("sides").prepend(element("div", "wb-fault", `There is no run ${id} in this report.`));
  document.body.append(Object.assign(document.createElement("script"), { src: `runs/${encodeURIComponent(id)}.js`, onerror }));
}
