import type { ReactNode } from "react";

export function SiteFooter(): ReactNode {
  return (
    <footer>
      <a href="/recent">Recent</a>
      <a href="/docs">Tools</a>
      <a href="/docs/api">API</a>
      <a href="/delete">Delete a paste</a>
      <a href="/about">About</a>
    </footer>
  );
}
