// Filters the index, and fits each notebook output's frame to its content.
"use strict";

function fitFrames() {
  for (const frame of document.querySelectorAll("iframe")) {
    const root = frame.contentDocument.documentElement;
    new ResizeObserver(() => (frame.style.height = `${root.offsetHeight + 20}px`)).observe(root);
  }
}

function setUpIndex(rows) {
  const [words, experiment, status, compare, count] = ["words", "experiment", "status", "compare", "count"].map(
    (id) => document.getElementById(id),
  );
  for (const menu of [experiment, status]) {
    const values = new Set(rows.map((row) => row.dataset[menu.id]).filter(Boolean));
    menu.append(...[...values].sort().map((value) => new Option(value, value)));
  }
  const more = document.getElementById("more");
  let mostShown = Number(document.getElementById("runs").dataset.pageRows); // laying out a thousand rows is slow
  more.onclick = () => {
    mostShown = Infinity;
    update();
  };
  const ticked = () => [...document.querySelectorAll("#runs input:checked")].map((box) => box.value);
  function update() {
    const wanted = words.value.toLowerCase().split(/\s+/);
    let matches = 0;
    for (const row of rows) {
      const text = row.textContent.toLowerCase();
      const inMenus = [experiment, status].every((menu) => !menu.value || menu.value === row.dataset[menu.id]);
      row.hidden = !(inMenus && wanted.every((word) => text.includes(word))) || ++matches > mostShown;
    }
    more.hidden = matches <= mostShown;
    count.textContent = `${matches} of ${rows.length} runs`;
    compare.disabled = ticked().length !== 2;
    compare.textContent = compare.disabled ? "Tick two runs to compare" : "Compare";
  }
  document.addEventListener("input", update);
  compare.onclick = () => {
    const [newer, older] = ticked();
    location.href = `compare.html?${new URLSearchParams({ a: older, b: newer })}`;
  };
  update();
}

addEventListener("load", fitFrames);
if (document.getElementById("runs")) setUpIndex([...document.querySelectorAll("#runs tbody tr")]);
