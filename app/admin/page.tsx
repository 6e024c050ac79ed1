import type { ReactNode } from "react";
import { InviteForm } from "@/components/admin/invite-form";
import { MemberList } from "@/components/admin/member-list";
import { Alert } from "@/components/ui/alert";
import { canSendMail } from "@/lib/accounts/mail";
import { listUsers } from "@/lib/accounts/roster";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { validate } from "@/lib/http/validate";
import { platform } from "@/lib/platform/platform";
import { usersQuery } from "@/lib/web/admin/input";
import { requireAdmin } from "@/lib/web/auth/signed-in";
import { inviteAction, manageAction } from "./actions";

type Props = { searchParams: Promise<Record<string, unknown>> };

export default async function MembersPage({ searchParams }: Props): Promise<ReactNode> {
  const admin = await requireAdmin();
  const { q, cursor } = await searchParams;
  const filter = validate(usersQuery, { q, cursor });
  if ("refused" in filter) return <Alert>{filter.detail}</Alert>;
  return (
    <>
      <InviteForm
        action={inviteAction}
        mails={canSendMail()}
        passwords={passwordsAreOn()}
        defaultPlan={platform().settings.DEFAULT_PLAN}
      />
      <MemberList
        page={await listUsers(filter)}
        search={filter.q}
        ownId={admin.id}
        action={manageAction}
      />
    </>
  );
}
