// The page that most readers get is rendered by React alone: Next takes several times as long, and
// sends twice the script. scripts/quick-page.js bundles this file, and three scripts for the browser:
// one for live pastes, one for those that hold a log, and a smaller one for the rest.
import { renderToString } from "react-dom/server.edge";
import "@/components/ui/frame/globals.css";
import { RESERVE_OWNER_ROOM } from "@/components/editor/own-pastes/own-pastes";
import { AnyReader } from "@/components/reader/any-reader";
import { type ReaderKind, readerKindOf } from "@/components/reader/reader-kind";
import { tabTitleOf } from "@/components/reader/heading/titles";
import { RESTORE_WRAP } from "@/components/reader/wrap-setting";
import { withSiteName } from "@/components/ui/frame/site-name";
import type { Brand } from "@/lib/platform/branding";
import { MANIFEST_PATH } from "@/lib/web/install/paths";
import type { PasteView } from "@/lib/web/view/paste-view";
import { Body, DATA_ID } from "./body";

/** Filled in by the bundler. */
declare const ASSETS: Record<ReaderKind, { styles: string; script: string; imports: string[] }>;

export function renderQuickPage(paste: PasteView, nonce: string, brand: Brand): string {
  const assets = ASSETS[readerKindOf(paste)];
  const html = renderToString(
    <html lang="en">
      {/* oxlint-disable-next-line nextjs/no-head-element */}
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{withSiteName(tabTitleOf(paste), brand.name)}</title>
        <link rel="icon" href={brand.icon} />
        <link rel="manifest" href={MANIFEST_PATH} />
        <script nonce={nonce}>{RESTORE_WRAP + RESERVE_OWNER_ROOM}</script>
        <link rel="stylesheet" href={assets.styles} />
        {assets.imports.map((href) => (
          <link key={href} rel="modulepreload" href={href} />
        ))}
        <script type="module" defer src={assets.script} />
      </head>
      <body>
        <Body paste={paste} brand={brand} Reader={AnyReader} />
        <script id={DATA_ID} type="application/json">
          {JSON.stringify({ paste, brand }).replaceAll("<", "\\u003c")}
        </script>
      </body>
    </html>,
  );
  return `<!DOCTYPE html>${html}`;
}
