import type { KeyboardEvent } from "react";

function focusNextText(event: KeyboardEvent<HTMLInputElement>): void {
  const { key, ctrlKey, metaKey, nativeEvent, currentTarget: field } = event;
  if (key !== "Enter" || ctrlKey || metaKey || nativeEvent.isComposing) return;
  event.preventDefault();
  const controls = [...(field.form?.querySelectorAll<HTMLElement>("input, [data-box]") ?? [])];
  controls
    .slice(controls.indexOf(field))
    .find((control) => "box" in control.dataset)
    ?.focus();
}

/** For a one-line field above the text. */
export const ENTER_MOVES_ON = { enterKeyHint: "next", onKeyDown: focusNextText } as const;
