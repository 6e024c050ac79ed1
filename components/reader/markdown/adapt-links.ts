import type { Element } from "hast";
import { visit } from "unist-util-visit";
import { fileAt } from "./addresses";
import { withoutDirectionControls } from "./direction";
import { element } from "./tree";

const REMOTE = /^(https?:)?\/\//i;

/** A remote image would tell its host who is reading, so only its description is shown. */
export function adaptImage(image: Element, isInLink = false): void {
  const { src, alt, ...rest } = image.properties;
  const address = String(src ?? "");
  const description = withoutDirectionControls(String(alt ?? ""));
  const { children } = element("span", `Image: ${description || address || "untitled"}`);
  Object.assign(image, { tagName: "span", children });

  if (!REMOTE.test(address)) {
    image.properties = { ...rest, alt: description };
    image.data = { meaning: { is: "picture", name: fileAt(address).name } };
  } else if (isInLink) {
    image.properties = { dataUnloaded: "" };
  } else {
    Object.assign(image, { tagName: "a", properties: { href: address, dataUnloaded: "" } });
  }
}

export function adaptLink(link: Element): void {
  visit(link, { tagName: "img" }, (image: Element) => adaptImage(image, true));
  const { href, name, ...rest } = link.properties;
  const address = String(href ?? "");
  link.properties = { id: name, ...rest };

  if (REMOTE.test(address) || /^mailto:/i.test(address)) {
    Object.assign(link.properties, {
      href: address.replace(/^\/\//, "https://"),
      rel: ["noreferrer", "nofollow", "ugc"],
      // In a new tab: a burned paste cannot be come back to.
      target: "_blank",
    });
    return;
  }
  // A relative link means a file beside the original, not a page of this site.
  link.tagName = "span";
  if (address) link.data = { meaning: { is: "link", ...fileAt(address) } };
}
