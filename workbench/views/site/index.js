// Filters and sorts the index. Its state is kept in the address, so Back, a reload or a bookmark restores it.
"use strict";

const [table, filter, experiment, statusMenu, compare, count, more] = [
  "runs", "filter", "experiment", "status", "compare", "count", "more",
].map((id) => document.getElementById(id));
const fields = [filter, experiment, statusMenu];
const rows = [...table.tBodies[0].rows];
const searchable = new Map(rows.map((row) => [row, JSON.parse(row.dataset.searchable)]));
const boxes = rows.map((row) => row.querySelector("input"));
const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);

const NEWEST_FIRST = "-started";
let order = NEWEST_FIRST; // a column, after a minus if it descends
let showsAll = false; // laying out a thousand rows is slow

const collator = new Intl.Collator("en", { numeric: true });

// Word by word, so that `scale=0.25` comes before `scale=0.5`.
function compareParameters(left, right) {
  const [a, b] = [left, right].map((text) => text.split(/[ =,]/).map(canonical));
  const i = a.findIndex((word, i) => word !== b[i]);
  if (i < 0) return a.length - b.length;
  return typeof a[i] === "number" && typeof b[i] === "number" ? a[i] - b[i] : collator.compare(a[i], b[i] ?? "");
}

function sort() {
  const [sign, column] = order.startsWith("-") ? [-1, order.slice(1)] : [1, order];
  const compareRows = ({ dataset: a }, { dataset: b }) => {
    if (column === "parameters") return sign * compareParameters(a.parameters, b.parameters);
    if (column !== "result") return sign * collator.compare(a[column], b[column]);
    // Either way, runs without a result come last, and those of one unit stay together.
    return !a.result - !b.result || collator.compare(b.unit, a.unit) || sign * (a.result - b.result);
  };
  table.tBodies[0].append(...[...rows].sort(compareRows));
  for (const button of table.tHead.querySelectorAll("button"))
    button.parentNode.ariaSort = button.dataset.sort !== column ? null : sign > 0 ? "ascending" : "descending";
}

function show() {
  const mostShown = showsAll ? Infinity : Number(table.dataset.pageRows);
  let found = 0;
  for (const row of table.tBodies[0].rows) {
    const inMenus = [experiment, statusMenu].every((menu) => !menu.value || menu.value === row.dataset[menu.id]);
    row.hidden = !(inMenus && matches(filter.value, searchable.get(row))) || ++found > mostShown;
  }
  more.hidden = found <= mostShown;
  count.textContent = `${found} of ${rows.length} runs`;
  compare.disabled = ticked().length !== 2;
  compare.textContent = compare.disabled ? "Tick two runs to compare" : "Compare";
}

function save() {
  const state = [
    ...fields.map((field) => [field.id, field.value]),
    ["sort", order === NEWEST_FIRST ? "" : order],
    ["all", showsAll ? "1" : ""],
    ...ticked().map((name) => ["tick", name]),
  ];
  history.replaceState(null, "", `#${new URLSearchParams(state.filter(([, value]) => value))}`);
  show();
}

function restore() {
  const state = new URLSearchParams(location.hash.slice(1));
  for (const field of fields) field.value = state.get(field.id) ?? "";
  for (const box of boxes) box.checked = state.getAll("tick").includes(box.value);
  order = state.get("sort") ?? NEWEST_FIRST;
  showsAll = state.has("all");
  sort();
  show();
}

for (const menu of [experiment, statusMenu]) {
  const values = new Set(rows.map((row) => row.dataset[menu.id]).filter(Boolean));
  menu.append(...[...values].sort().map((value) => new Option(value, value)));
}
for (const button of table.tHead.querySelectorAll("button"))
  button.onclick = () => {
    const column = button.dataset.sort;
    const [first, second] = ["started", "result"].includes(column) ? [`-${column}`, column] : [column, `-${column}`];
    order = order === first ? second : first;
    sort();
    save();
  };
more.onclick = () => {
  showsAll = true;
  save();
};
compare.onclick = () => {
  const [newer, older] = ticked();
  location.href = `compare.html?${new URLSearchParams({ a: older, b: newer })}`;
};
// A browser would put back what the controls held by position, which a new run or a sort has changed.
for (const control of [...fields, ...boxes]) control.setAttribute("autocomplete", "off");
document.addEventListener("input", save);
addEventListener("hashchange", restore);
restore();
