import { Gauge, Registry } from "prom-client";
import { metrics } from "@/lib/platform/metrics";
import { probe, type Probes } from "./probes";

/** Made anew for each scrape, so that a figure nobody could read is absent, not zero or old. */
function gaugesOf({ backlog, signatureAgeSeconds }: Probes): Registry {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, value?: number | null): void => {
    if (typeof value === "number") new Gauge({ name, help, registers }).set(value);
  };

  gauge(
    "offcut_expiry_lag_seconds",
    "Age of the oldest expiry not yet reclaimed.",
    backlog?.expiryLagSeconds,
  );
  gauge(
    "offcut_purge_lag_seconds",
    "Age of the oldest purge still owed.",
    backlog?.purgeLagSeconds,
  );
  gauge("offcut_scan_queue_depth", "Scans still owed.", backlog?.scanQueueDepth);
  gauge(
    "offcut_reports_waiting",
    "Reported pastes that wait for a moderator.",
    backlog?.reportsWaiting,
  );
  gauge(
    "offcut_report_wait_seconds",
    "Age of the oldest waiting report.",
    backlog?.reportWaitSeconds,
  );
  gauge("offcut_clamav_signature_age_seconds", "Age of ClamAV's signatures.", signatureAgeSeconds);

  const up = new Gauge({
    name: "offcut_part_up",
    help: "Whether the part answered when asked for its figures.",
    labelNames: ["part"],
    registers,
  });
  up.set({ part: "database" }, Number(backlog !== null));
  if (signatureAgeSeconds !== undefined)
    up.set({ part: "clamd" }, Number(signatureAgeSeconds !== null));
  return registry;
}

/** Every metric, in Prometheus's text format. */
export async function exposition(): Promise<string> {
  return Registry.merge([metrics.registry, gaugesOf(await probe())]).metrics();
}
