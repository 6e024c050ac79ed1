import type { Metadata } from "next";
import type { PropsWithChildren, ReactNode } from "react";
import { MemberPage } from "@/components/account/member-page";
import { AdminNav } from "@/components/admin/admin-nav";
import { PauseSwitch } from "@/components/admin/pause-switch";
import { withSiteName } from "@/components/ui/frame/site-name";
import { guestsArePaused } from "@/lib/abuse/bans";
import { guestsMayPaste } from "@/lib/pastes/allowance";
import { platform } from "@/lib/platform/platform";
import { requireAdmin } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { pauseAction } from "./restriction-actions";

export async function generateMetadata(): Promise<Metadata> {
  await requireAdmin();
  return { title: null, ...FORM_METADATA };
}

/** Next can render a page without its layout, so each page calls `requireAdmin` too. */
export default async function AdminLayout({ children }: PropsWithChildren): Promise<ReactNode> {
  return (
    <MemberPage member={await requireAdmin()} title="Admin" current="/admin">
      {/* Metadata is streamed, and replaced by each form's answer, so its title can be missing. */}
      <title>{withSiteName("Admin", platform().settings.SITE_NAME)}</title>
      {guestsMayPaste() && <PauseSwitch paused={await guestsArePaused()} action={pauseAction} />}
      <AdminNav />
      {children}
    </MemberPage>
  );
}
