import type { Metadata } from "next";
import { headers } from "next/headers";
import { connection } from "next/server";
import type { PropsWithChildren, ReactNode } from "react";
import "@/components/ui/frame/globals.css";
import { WATCH_EARLY_INPUT } from "@/components/editor/files/early-input";
import { ASK_ABOUT_EARLY_PHOTO } from "@/components/editor/files/early-photo";
import { RESERVE_OWNER_ROOM } from "@/components/editor/own-pastes/own-pastes";
import { RESTORE_WRAP } from "@/components/reader/wrap-setting";
import { SiteFrame } from "@/components/ui/frame/site-frame";
import { withSiteName } from "@/components/ui/frame/site-name";
import { platform } from "@/lib/platform/platform";
import { MANIFEST_PATH } from "@/lib/web/install/paths";
import { RoutedAccountLink } from "./routed-account-link";

// Every page carries its own nonce, and no paste may be written to Next's cache on disk.
export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  await connection();
  const { name, icon } = platform().branding.brand;
  // Next would fill in a %s of the name too. A word joiner, which shows as nothing, prevents that.
  const template = withSiteName("%s", name.replaceAll("%s", "%\u2060s"));
  return { title: { default: name, template }, icons: icon, manifest: MANIFEST_PATH };
}

export default async function RootLayout({ children }: PropsWithChildren): Promise<ReactNode> {
  const nonce = /'nonce-([^']+)'/.exec((await headers()).get("content-security-policy") ?? "")?.[1];
  return (
    <html lang="en" suppressHydrationWarning>
      <body>
        {/* A classic script would hold up the text behind it until the styles have loaded. */}
        <script type="module" async nonce={nonce} suppressHydrationWarning>
          {RESTORE_WRAP + RESERVE_OWNER_ROOM + WATCH_EARLY_INPUT + ASK_ABOUT_EARLY_PHOTO}
        </script>
        <SiteFrame brand={platform().branding.brand} accountLink={<RoutedAccountLink />}>
          {children}
        </SiteFrame>
      </body>
    </html>
  );
}
