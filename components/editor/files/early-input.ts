/** Laying out more characters or lines than this in a `textarea` freezes a phone. */
export const TOO_LONG_TO_LAY_OUT = /^(?:[^]{131073}|(?:[^\n]*\n){3001})/;

/**
 * An inline script, since the plain box takes text before any other has come. It marks the box while
 * an input method is composing, puts it out of sight before a long text goes in, and notes a Ctrl+Enter.
 */
export const WATCH_EARLY_INPUT = `
for (const type of ["compositionstart", "compositionend", "beforeinput"])
  addEventListener(type, (event) => {
    const box = event.target;
    if (!box.matches?.("textarea[name=text]")) return;
    if (type !== "beforeinput") return box.toggleAttribute("data-composing", type === "compositionstart");
    if (!event.cancelable || !${TOO_LONG_TO_LAY_OUT}.test(event.data ?? "")) return;
    event.preventDefault();
    box.dataset.long = box.dataset.entered = "";
    box.setRangeText(event.data.replace(/\\r\\n?/g, "\\n"), box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }, true);
for (const type of ["keydown", "input"])
  addEventListener(type, ({ key, ctrlKey, metaKey, target }) => {
    const sends = key === "Enter" && (ctrlKey || metaKey) && !target.matches?.("a");
    if (sends || type === "input") document.querySelector("textarea[name=text]")?.toggleAttribute("data-send", sends);
  }, true);`;

/** Ctrl+Enter was pressed before the form could hear it, and nothing has been changed since. */
export const wasSentEarly = (form: HTMLFormElement | null): boolean =>
  Boolean(form?.querySelector("textarea[data-send]"));
