import type { ReactNode } from "react";
import { HealthReport } from "@/components/admin/health-report";
import { requireAdmin } from "@/lib/http/auth/signed-in";
import { readHealth } from "@/lib/monitoring/health";

export default async function HealthPage(): Promise<ReactNode> {
  await requireAdmin();
  return <HealthReport health={await readHealth()} />;
}
