import { SECRET_SETTING } from "./link";

const isSetting = (part: string): boolean => part.includes("=");
const isSecretSetting = (part: string): boolean => /^k(=|%3D)/i.test(part);

/** An app that escapes the `#` may escape the rest of the fragment too. */
const unescapeFragment = (link: string): string =>
  link.replace(
    /^([^#]*?)%23((?:(?:(?!%23)[^#])*?(?:&|%26|&amp;))?k(?:=|%3D)[^#]*)/i,
    (_, address: string, fragment: string) =>
      `${address}#${fragment.replaceAll(/%26/g, "&").replaceAll(/%3D/gi, "=")}`,
  );

/**
 * The link as a page writes it, with this secret: `#L12&k=SECRET`. People add lines after the key,
 * and apps escape the `#`, change the case, or take in the punctuation that follows.
 */
export function mendedLink(link: string, secret: string): string {
  const [address, ...fragments] = unescapeFragment(link).split("#");
  const parts = fragments.flatMap((fragment) => fragment.split(/&amp;|&|%26(?=k(?:=|%3D)\w{59})/i));
  const others = parts.filter((part) => part && !isSecretSetting(part));
  const anchor = others.findLast((part) => !isSetting(part));
  const settings = [`${SECRET_SETTING}=${secret}`, ...others.filter(isSetting)];
  return `${address}#${[anchor, ...settings].filter(Boolean).join("&")}`;
}
