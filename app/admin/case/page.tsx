import { headers } from "next/headers";
import type { ReactNode } from "react";
import styles from "@/components/admin/admin.module.css";
import { CaseHistory } from "@/components/admin/audit-log";
import { CaseSummary } from "@/components/admin/case-summary";
import { CaseText, TextOnRequest } from "@/components/admin/case-text";
import { DecisionForm } from "@/components/admin/decision-form";
import { LookUpForm } from "@/components/admin/look-up-form";
import { listAudit } from "@/lib/abuse/audit";
import { ADDRESS_DAYS } from "@/lib/abuse/bans";
import { findCaseFile } from "@/lib/abuse/cases";
import { lookAt } from "@/lib/abuse/looks";
import type { Member } from "@/lib/accounts/member";
import { withoutSecret } from "@/lib/encryption/link";
import { isFormSubmission, isPrefetch } from "@/lib/http/client";
import { orUnavailable } from "@/lib/http/respond";
import { isLinkKey, nounFor } from "@/lib/pastes/key";
import { keyInLink } from "@/lib/pastes/key-in-link";
import { headingOf } from "@/lib/pastes/live/run";
import { currentActor, requireAdmin } from "@/lib/web/auth/signed-in";
import { decideAction } from "./actions";

type Props = { searchParams: Promise<Record<string, unknown>> };

const HISTORY_ENTRIES = 50;

const WHY_NOT = {
  not_found:
    "No shared paste or short link has this address. It may be private, expired or deleted.",
  burned: "This paste has been read and burned, so its text is gone.",
};

async function textOf(key: string, member: Member): Promise<ReactNode> {
  // A link's only text is its target, which is the heading.
  if (isLinkKey(key)) return null;
  const sent = await headers();
  if (isPrefetch(sent)) return <TextOnRequest pasteKey={key} />;
  const moderator = { ...(await currentActor()), member };
  const look = lookAt(key, moderator, { stillOpen: isFormSubmission(sent) });
  return <CaseText paste={await orUnavailable(look)} />;
}

async function historyOf(pasteKey: string, open = false): Promise<ReactNode> {
  const log = await listAudit(HISTORY_ENTRIES, { pasteKey });
  return <CaseHistory {...log} pasteKey={pasteKey} open={open} />;
}

export default async function CasePage({ searchParams }: Props): Promise<ReactNode> {
  const member = await requireAdmin();
  const { link } = await searchParams;
  const typed = typeof link === "string" ? withoutSecret(link) : "";
  const key = keyInLink(typed) ?? "";
  const file = await findCaseFile(key);
  if ("refused" in file) {
    return (
      <>
        <LookUpForm typed={typed} error={WHY_NOT[file.refused]} />
        {await historyOf(key, true)}
      </>
    );
  }

  const { paste } = file;
  const text = await textOf(key, member);
  return (
    <>
      <section className={styles.panel}>
        <h2 dir="auto">{headingOf(paste) ?? key}</h2>
        <CaseSummary file={file} />
      </section>
      {await historyOf(key)}
      <DecisionForm
        pasteKey={key}
        noun={nounFor(key)}
        revision={paste.revision}
        lastEntry={file.lastEntry}
        hidden={paste.hidden}
        blockable={!paste.gate.encrypted}
        ownerEmail={file.ownerEmail}
        banDays={file.hasOrigin ? ADDRESS_DAYS : null}
        action={decideAction}
      />
      {text}
    </>
  );
}
