import type { MetadataRoute } from "next";
import type { Branding } from "@/lib/platform/branding";
import { SHARE_PATH } from "./paths";

type Manifest = MetadataRoute.Manifest;

const OWN_ICONS: Manifest["icons"] = [
  { src: "/icons/192.png", sizes: "192x192", type: "image/png" },
  { src: "/icons/512.png", sizes: "512x512", type: "image/png" },
  { src: "/icons/filled-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
];

/** Browsers install no site whose icon is smaller. */
const SMALLEST_ICON = 144;

/** The operator's logo, where it is known to be fit for a home screen. */
function logoIcons({ brand: { logo }, logoFile }: Branding): Manifest["icons"] {
  if (!logo || logoFile?.ratio !== 1) return undefined;
  const { mimeType: type, width = 0 } = logoFile;
  if (type === "image/svg+xml") return [{ src: logo.url, sizes: "any", type }];
  const fits =
    ["image/png", "image/webp"].includes(type) && width >= SMALLEST_ICON && width <= 1024;
  return fits ? [{ src: logo.url, sizes: `${width}x${width}`, type }] : undefined;
}

export const manifestOf = (branding: Branding): Manifest => ({
  id: "/",
  name: branding.brand.name,
  short_name: branding.brand.name,
  description: "Paste text, get a link.",
  start_url: "/",
  scope: "/",
  // It keeps Back and the page's link within reach, where the browser can.
  display_override: ["minimal-ui"],
  display: "standalone",
  background_color: "#f8f8f6",
  icons: logoIcons(branding) ?? OWN_ICONS,
  // A GET would put the text into an address, and so into history and logs.
  share_target: {
    action: SHARE_PATH,
    method: "POST",
    enctype: "multipart/form-data",
    params: { title: "title", text: "text", url: "url" },
  },
});
