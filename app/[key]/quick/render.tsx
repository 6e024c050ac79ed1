// The page that most readers get is rendered by React alone: Next takes several times as long, and
// sends twice the script. scripts/quick-page.js bundles this file, and hydrate.tsx for the browser.
import { renderToString } from "react-dom/server.edge";
import "@/components/ui/frame/globals.css";
import { titleOf } from "@/components/reader/heading";
import { RESTORE_WRAP } from "@/components/reader/wrap-setting";
import type { PasteView } from "@/lib/web/view/paste-view";
import { Body, DATA_ID } from "./body";

/** Filled in by the bundler. */
declare const ASSETS: { styles: string; script: string; imports: string[] };

export function renderQuickPage(paste: PasteView, nonce: string): string {
  const html = renderToString(
    <html lang="en">
      {/* oxlint-disable-next-line nextjs/no-head-element */}
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${titleOf(paste)} · Offcut`}</title>
        <link rel="icon" href="/icon.svg" />
        <script nonce={nonce}>{RESTORE_WRAP}</script>
        <link rel="stylesheet" href={ASSETS.styles} />
        {ASSETS.imports.map((href) => (
          <link key={href} rel="modulepreload" href={href} />
        ))}
        <script type="module" defer src={ASSETS.script} />
      </head>
      <body>
        <Body paste={paste} />
        <script id={DATA_ID} type="application/json">
          {JSON.stringify(paste).replaceAll("<", "\\u003c")}
        </script>
      </body>
    </html>,
  );
  return `<!DOCTYPE html>${html}`;
}
