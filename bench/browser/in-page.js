// These functions run in the browser, so each stands alone.

/** Runs before the page's own scripts, and collects the browser's timings in `window.timings`. */
export function recordTimings() {
  const timings = {
    navigation: [],
    element: [],
    longtask: [],
    "layout-shift": [],
    mark: [],
    resource: [],
  };
  window.timings = timings;
  for (const [type, entries] of Object.entries(timings)) {
    new PerformanceObserver((list) => {
      entries.push(...list.getEntries().map((entry) => entry.toJSON()));
    }).observe({ type, buffered: true });
  }

  // First contentful paint could be the header alone, so ask for the paint of the first line.
  const parsing = new MutationObserver(() => {
    const line = document.querySelector("pre [data-line]");
    if (!line?.textContent) return;
    for (const element of [line, ...line.querySelectorAll("*")]) {
      element.setAttribute("elementtiming", "first-line");
    }
    parsing.disconnect();
  });
  parsing.observe(document, { childList: true, subtree: true });
}

/** Whether a word of the paste is inside the screen, with nothing drawn over it. */
export function isOnScreen(word) {
  const line = [...document.querySelectorAll("pre [data-line]")].at(-1);
  if (!line) return false;
  const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const start = nodes.currentNode.data.lastIndexOf(word);
    if (start === -1) continue;
    const range = new Range();
    range.setStart(nodes.currentNode, start + word.length - 1);
    range.setEnd(nodes.currentNode, start + word.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    return line.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }
  return false;
}
