import type { ReactNode } from "react";
import { HealthReport } from "@/components/admin/health-report";
import { readHealth } from "@/lib/monitoring/health";
import { requireAdmin } from "@/lib/web/auth/signed-in";

export default async function HealthPage(): Promise<ReactNode> {
  await requireAdmin();
  return <HealthReport health={await readHealth()} />;
}
