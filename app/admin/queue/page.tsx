import type { ReactNode } from "react";
import styles from "@/components/admin/admin.module.css";
import { CaseList } from "@/components/admin/case-list";
import { LookUpForm } from "@/components/admin/look-up-form";
import { Alert } from "@/components/ui/alert";
import { listCases } from "@/lib/abuse/cases";
import { webhookSecret } from "@/lib/abuse/webhook";
import { validate } from "@/lib/http/validate";
import { nounFor } from "@/lib/pastes/key";
import { platform } from "@/lib/platform/platform";
import { queueQuery } from "@/lib/web/admin/input";
import { requireAdmin } from "@/lib/web/auth/signed-in";

type Props = { searchParams: Promise<Record<string, unknown>> };

/** A deletion names its key. A ban gives a count, of both kinds together. */
function removalIn({ deleted, removed }: Record<string, unknown>): string | undefined {
  if (typeof deleted === "string") return `1 ${nounFor(deleted)} was deleted.`;
  const count = Number(removed);
  if (count === 1) return "1 paste or short link was deleted.";
  return count > 1 ? `${count} pastes or short links were deleted.` : undefined;
}

function WebhookSecret({ secret }: { secret: string }): ReactNode {
  return (
    <details className={styles.secret}>
      <summary>The webhook's signing secret</summary>
      <input aria-label="Signing secret" readOnly value={secret} />
    </details>
  );
}

export default async function QueuePage({ searchParams }: Props): Promise<ReactNode> {
  await requireAdmin();
  const query = await searchParams;
  const page = validate(queueQuery, { offset: query.offset });
  if ("refused" in page) return <Alert>{page.detail}</Alert>;
  const { total, cases } = await listCases(page.limit, page.offset);
  const notice = removalIn(query);
  const next = page.offset + page.limit;
  return (
    <>
      {notice && <output className={styles.notice}>{notice}</output>}
      <LookUpForm />
      <CaseList total={total} cases={cases} next={next < total ? next : null} />
      {platform().settings.REPORT_WEBHOOK_URL && <WebhookSecret secret={webhookSecret()} />}
    </>
  );
}
