import type { Element, ElementContent, Properties } from "hast";

export const ALERTS = ["note", "tip", "important", "warning", "caution"] as const;

export type AlertKind = (typeof ALERTS)[number];

/** What an element stands for, if more than its tag says. HTML in a paste has no way to set it. */
export type Meaning =
  | { is: "code"; code: string; language?: string }
  | { is: "diagram"; code: string }
  | { is: "formula"; code: string; isBlock: boolean; typeset?: ElementContent[]; problem?: string }
  | { is: "picture"; name: string }
  | { is: "link"; name: string; anchor: string }
  | { is: "alertTitle"; kind: AlertKind };

declare module "hast" {
  interface ElementData {
    meaning?: Meaning;
  }
  interface RootData {
    /** What it costs to draw, in nodes. */
    size?: number;
  }
}

export const element = (
  tagName: string,
  children: ElementContent[] | string,
  properties: Properties = {},
): Element => ({
  type: "element",
  tagName,
  properties,
  children: typeof children === "string" ? [{ type: "text", value: children }] : children,
});
