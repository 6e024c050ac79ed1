import { createHash } from "node:crypto";
import { type LogoFile, readLogoFile } from "./logo-file";
import type { Settings } from "./settings";
import { orSetupError } from "./setup-error";

/** How the site shows itself, in plain values that can cross to the browser. */
export type Brand = {
  name: string;
  /** `ratio` is its width over its height. */
  logo?: { url: string; ratio: number; isWide?: boolean };
  icon: string;
  termsUrl?: string;
};

export type Branding = {
  brand: Brand;
  logoFile?: LogoFile;
  /** A logo on another site, as a page's policy names that one image. */
  logoSource?: string;
  /** It changes with the brand, so that a browser does not keep a page with the old one. */
  version: string;
};

const OWN_ICON = "/icon.svg";

/** A wider logo would be a thin line in a tab, and leaves the name no room on a phone. */
const WIDEST_ICON = 1.5;

const versionOf = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 8);

const sourceOf = ({ origin, pathname }: URL): string =>
  origin + pathname.replace(/[;,]/g, (separator) => encodeURIComponent(separator));

async function openLogo(
  setting: Settings["SITE_LOGO"],
): Promise<Pick<Brand, "logo"> & Pick<Branding, "logoFile" | "logoSource">> {
  if (!setting) return {};
  // The server never fetches it, so it cannot know its shape.
  if (setting instanceof URL)
    return { logo: { url: setting.href, ratio: 1 }, logoSource: sourceOf(setting) };
  const logoFile = await orSetupError("SITE_LOGO", () => readLogoFile(setting));
  const url = `/api/logo?v=${versionOf(logoFile.bytes)}`;
  const { ratio } = logoFile;
  return { logo: { url, ratio, isWide: ratio > WIDEST_ICON }, logoFile };
}

export async function openBranding(settings: Settings): Promise<Branding> {
  const { logo, ...served } = await openLogo(settings.SITE_LOGO);
  const icon = logo && !logo.isWide ? logo.url : OWN_ICON;
  const brand = { name: settings.SITE_NAME, logo, icon, termsUrl: settings.TERMS_URL };
  return { brand, ...served, version: versionOf(JSON.stringify(brand)) };
}
