/** The old way, which is the only one on a plain-http address. */
function copyByCommand(text: string): boolean {
  // Set in the event, not read from a field: a field would turn CRLF into LF.
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // Safari copies only while something is selected, and a modal dialog makes the rest inert.
  const decoy = Object.assign(document.createElement("textarea"), {
    className: "visually-hidden",
    readOnly: true,
    value: " ",
  });
  decoy.style.position = "fixed";
  const focused = document.activeElement;
  (document.querySelector("dialog[open]") ?? document.body).append(decoy);
  decoy.focus({ preventScroll: true });
  decoy.select();
  window.addEventListener("copy", fill, true);
  try {
    return document.execCommand("copy");
  } finally {
    window.removeEventListener("copy", fill, true);
    decoy.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
}

/** Safari allows a write only during the click, so it is handed the promise, not its result. */
async function copyByApi(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  if (typeof ClipboardItem === "undefined") return navigator.clipboard.writeText(await text);
  const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])]);
}

/** Call it straight from a click or key press. False if the text never came or was refused. */
export function copyText(text: string | Promise<string>): Promise<boolean> {
  return copyByApi(text)
    .then(
      () => true,
      async () => copyByCommand(await text),
    )
    .catch(() => false);
}
