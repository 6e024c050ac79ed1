import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SiteHeader } from "@/components/ui/site-header";
import "./globals.css";

// Every page carries its own nonce, and no paste may be written to Next's cache on disk.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Offcut", template: "%s · Offcut" },
  icons: "/icon.svg",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <SiteHeader />
        <main>{children}</main>
      </body>
    </html>
  );
}
