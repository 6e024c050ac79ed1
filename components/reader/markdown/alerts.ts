import type { Element } from "hast";
import { ALERTS, element } from "./tree";

/** Turns a quote whose first line is `[!NOTE]`, or the like, into an alert. */
export function adaptAlert(quote: Element): void {
  const paragraph = quote.children.find((child) => child.type === "element");
  const [first, second] = paragraph?.tagName === "p" ? paragraph.children : [];
  if (!paragraph || first?.type !== "text") return;
  const [marker = "", word, lineEnd] = /^\[!(\w+)\][ \t]*(\n|$)/.exec(first.value) ?? [];
  const kind = ALERTS.find((each) => each === word?.toLowerCase());
  const endsInBreak = !lineEnd && second?.type === "element" && second.tagName === "br";
  if (!kind || (!lineEnd && second && !endsInBreak)) return;

  first.value = first.value.slice(marker.length);
  if (endsInBreak) paragraph.children.splice(1, 1);
  const isEmpty = !first.value && paragraph.children.length === 1;
  quote.tagName = "div";
  quote.properties.dataAlert = kind;
  quote.children = [
    { ...element("div", []), data: { meaning: { is: "alertTitle", kind } } },
    ...quote.children.filter((child) => child !== paragraph || !isEmpty),
  ];
}
