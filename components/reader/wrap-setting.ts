const STORED_AS = "offcut:wrap";

/** Runs before the text is first painted, so that a remembered choice does not make it jump. */
export const RESTORE_WRAP = `try{document.documentElement.dataset.wrap=localStorage["${STORED_AS}"]??"on"}catch{}`;

export const isWrapping = (): boolean => document.documentElement.dataset.wrap !== "off";

export function setWrapping(wrap: boolean): void {
  document.documentElement.dataset.wrap = wrap ? "on" : "off";
  try {
    localStorage.setItem(STORED_AS, wrap ? "on" : "off");
  } catch {
    // Storage can be switched off. The choice then lasts as long as the page.
  }
}
