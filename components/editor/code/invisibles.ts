import { highlightSpecialChars } from "@codemirror/view";
import { INVISIBLE_CHARACTER, invisibleLabel } from "@/components/reader/text/invisible";

/** Marked as the reader marks them. The text keeps them. */
export const invisibles = highlightSpecialChars({
  specialChars: new RegExp(INVISIBLE_CHARACTER, "gu"),
  render(code) {
    const label = invisibleLabel(String.fromCodePoint(code));
    const mark = document.createElement("span");
    mark.role = "img";
    mark.ariaLabel = label;
    mark.appendChild(document.createElement("span")).dataset.invisible = label;
    return mark;
  },
});
