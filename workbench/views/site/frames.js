// Fits each notebook output's frame to its content.
"use strict";

addEventListener("load", () => {
  for (const frame of document.querySelectorAll("iframe")) {
    const root = frame.contentDocument.documentElement;
    new ResizeObserver(() => (frame.style.height = `${root.offsetHeight + 20}px`)).observe(root);
  }
});
