import type { ThemeRegistration } from "shiki/core";
import type { Tone } from "@/components/reader/text/pen";

const SCOPES: Partial<Record<Tone, string[]>> = {
  grey: ["comment", "punctuation.definition.comment", "markup.quote", "meta.separator"],
  magenta: [
    "keyword",
    "storage",
    "variable.language",
    "punctuation.definition.template-expression",
  ],
  green: ["string", "markup.inserted", "markup.inline.raw", "markup.raw"],
  orange: [
    "constant",
    "support.constant",
    "entity.other.attribute-name",
    "markup.changed",
    "markup.bold",
  ],
  blue: [
    "entity.name.tag",
    "support.type.property-name",
    "markup.heading",
    "meta.diff.header",
    "markup.underline.link",
  ],
  violet: [
    "entity.name.function",
    "support.function",
    "meta.function-call.generic",
    "meta.diff.range",
  ],
  cyan: [
    "entity.name",
    "entity.other.inherited-class",
    "support.type",
    "support.class",
    "string.regexp",
  ],
  red: ["markup.deleted", "invalid"],
  plain: [
    "keyword.operator",
    "meta.template.expression",
    "meta.embedded",
    "string.unquoted.argument",
  ],
};

/** Its "colours" are the names of tones, which the style sheet gives a light and a dark value. */
export const THEME: ThemeRegistration = {
  name: "tones",
  fg: "plain",
  bg: "none",
  settings: Object.entries(SCOPES).map(([foreground, scope]) => ({
    scope,
    settings: { foreground },
  })),
};
