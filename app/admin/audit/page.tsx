import type { ReactNode } from "react";
import { AuditLog } from "@/components/admin/audit-log";
import { Alert } from "@/components/ui/alert";
import { listAudit } from "@/lib/abuse/audit";
import { validate } from "@/lib/http/validate";
import { auditQuery } from "@/lib/web/admin/input";
import { requireAdmin } from "@/lib/web/auth/signed-in";

type Props = { searchParams: Promise<Record<string, unknown>> };

export default async function AuditPage({ searchParams }: Props): Promise<ReactNode> {
  await requireAdmin();
  const { cursor, paste_id } = await searchParams;
  const page = validate(auditQuery, { cursor, paste_id });
  if ("refused" in page) return <Alert>{page.detail}</Alert>;
  const pasteKey = page.paste_id;
  const log = await listAudit(page.limit, { before: page.cursor, pasteKey });
  return <AuditLog {...log} pasteKey={pasteKey} />;
}
