import type { Element } from "hast";
import { visit } from "unist-util-visit";
import { setDirection } from "./direction";

/** An image would tell its host who is reading, so only its description is shown. */
function describeImage(image: Element, tagName: "a" | "span"): void {
  const { src, alt } = image.properties;
  image.tagName = tagName;
  image.properties = tagName === "a" ? { href: src } : {};
  image.children = [{ type: "text", value: `Image: ${String(alt || src || "untitled")}` }];
}

function adaptLink(link: Element, idPrefix: string): void {
  visit(link, { tagName: "img" }, (image: Element) => describeImage(image, "span"));
  const href = String(link.properties.href ?? "");
  if (href.startsWith("#")) {
    Object.assign(link.properties, { href: `#${idPrefix}${href.slice(1)}`, target: "_self" });
  } else if (/^(https?:\/\/|mailto:)/i.test(href)) {
    // In a new tab: a burned paste cannot be come back to.
    Object.assign(link.properties, { rel: ["noreferrer", "nofollow", "ugc"], target: "_blank" });
  } else {
    // A relative link means a file beside the original, not a page of this site.
    Object.assign(link, { tagName: "span", properties: {} });
  }
}

/** Makes a sanitised element fit to stand inside the reader's page. */
export function adaptElement(element: Element, idPrefix: string): void {
  if (element.tagName === "img") describeImage(element, "a");
  setDirection(element);
  const { tagName, properties } = element;
  if (tagName === "a") adaptLink(element, idPrefix);
  if (tagName === "input") properties.ariaLabel = properties.checked ? "Done" : "To do";
  // It may scroll sideways, which the keyboard must be able to do too.
  if (tagName === "table") properties.tabIndex = 0;
  // The paste's title is the page's only first-level heading.
  if (/^h[1-5]$/.test(tagName)) element.tagName = `h${Number(tagName[1]) + 1}`;
}
