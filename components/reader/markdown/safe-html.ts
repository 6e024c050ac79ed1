import { defaultSchema, type Options } from "rehype-sanitize";

const { attributes, protocols, tagNames } = defaultSchema;

const ALSO_SAFE = ["abbr", "caption", "cite", "figcaption", "figure", "small", "u", "wbr"];

/** GitHub's rules, without what would load a picture, take a key, or act as part of a form. */
export const safeHtml = (idPrefix: string): Options => ({
  ...defaultSchema,
  clobberPrefix: idPrefix,
  strip: ["script", "style", "title", "template", "svg"],
  tagNames: [
    ...(tagNames ?? []).filter((name) => name !== "source" && name !== "picture"),
    ...ALSO_SAFE,
  ],
  // A notebook's cell names its own pictures so.
  protocols: { ...protocols, src: ["http", "https", "attachment"] },
  attributes: {
    "*": ["align", "dir", "id", "lang", "title"],
    a: ["ariaLabel", "href", "name"],
    code: [["className", /^language-./, "math-inline", "math-display"]],
    details: ["open"],
    img: ["alt", "height", "src", "width"],
    input: [...(attributes?.input ?? []), "checked"],
    li: ["value"],
    ol: ["reversed", "start", "type"],
    section: ["dataFootnotes"],
    td: ["colSpan", "rowSpan", "vAlign"],
    th: ["colSpan", "rowSpan", "scope", "vAlign"],
  },
});

const RAW_TEXT_TAG =
  /<(?=\/?(?:iframe|noembed|noframes|plaintext|script|style|textarea|title|xmp)(?:[\s/>]|$))/gi;

/** As on GitHub, these tags are shown as typed. One that is only mentioned would swallow the text after it. */
export const withTagsFiltered = (html: string): string => html.replace(RAW_TEXT_TAG, "&lt;");
