const NARROW_PIXELS = 620;

// Shows HTML that Python made, and tells Python of each click on an element with a `data-action`.
function render({ model, el }) {
  el.classList.add("wb", "wb-live", "tex2jax_ignore", "mathjax_ignore");
  const lists = () => [...el.querySelectorAll(".wb-scroll")];

  const opened = new Map(); // sections that the user opened or closed, by title
  const titleOf = (summary) => summary.textContent.replace(/\b\d[\d,]*|s\b/g, "");

  function draw() {
    const positions = lists().map((list) => list.scrollTop);
    el.innerHTML = model.get("value");
    for (const link of el.querySelectorAll("[data-action]")) {
      link.tabIndex = 0;
      link.role = "button";
    }
    for (const summary of el.querySelectorAll("summary")) {
      summary.parentNode.open = opened.get(titleOf(summary)) ?? summary.parentNode.open;
      summary.onclick = () => opened.set(titleOf(summary), !summary.parentNode.open);
    }
    lists().forEach((list, i) => (list.scrollTop = positions[i] ?? 0));
    requestAnimationFrame(() => lists().forEach(reveal));
  }

  // Not `scrollIntoView`, which would move the whole notebook.
  function reveal(list) {
    const top = list.scrollTop + 24;
    const rows = [...list.querySelectorAll(".wb-selected")];
    const isVisible = (row) => row.offsetTop >= top && row.offsetTop < top + list.clientHeight - 48;
    if (rows.length && !rows.some(isVisible)) list.scrollTop = rows[0].offsetTop - list.clientHeight / 3;
  }

  function follow(event) {
    const link = event.target.closest("[data-action]");
    const isSelectingText = event.type === "click" && !getSelection().isCollapsed && link?.contains(getSelection().anchorNode);
    if (!link || isSelectingText || el.classList.contains("wb-waiting")) return;
    event.stopPropagation();
    el.classList.add("wb-waiting");
    model.send({ action: link.dataset.action, value: link.dataset.value });
  }

  el.addEventListener("click", follow);
  el.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));
  model.on("msg:custom", () => el.classList.remove("wb-waiting"));
  model.on("change:value", draw);
  draw();

  // Figures are drawn in Python, which so must learn how much room they have.
  const observer = new ResizeObserver(() => {
    const width = el.closest(".wb-explorer")?.clientWidth;
    if (!width || width < NARROW_PIXELS === model.get("is_narrow")) return;
    model.set("is_narrow", width < NARROW_PIXELS);
    model.save_changes();
  });
  if (model.get("reports_width")) observer.observe(el);
  return () => observer.disconnect();
}

export default { render };
