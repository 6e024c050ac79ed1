import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../cluster/until.js";
import { auditLogs, auditPastes, auditRedis } from "./audit.js";
import { Ledger } from "./ledger.js";
import { startLoad } from "./load.js";
import { judgeFault, judgeLedger, PROMISED_MS } from "./verdicts.js";
import { visitorsOf } from "./visitors.js";

const FIRST_PASTES = 40;
const SHORTEST_FAULT_MS = 20_000;

/** Resolves once creates work again, or once it is too late for that to count. */
function createsBack(ledger, since) {
  const deadline = Date.now() + PROMISED_MS;
  const isNew = ({ at, outcome }) => at > since && outcome === "acknowledged";
  return until("creates", () => ledger.creates.filter(isNew).length >= 10 || Date.now() > deadline);
}

async function inflict(fault, cluster, ledger) {
  const roles = await cluster.whole();
  console.log(`${fault.name}…`);
  const from = Date.now();
  const mend = fault.strike(cluster, roles);
  await sleep(SHORTEST_FAULT_MS);
  // The cluster must recover by itself, while the part is still down.
  if (!fault.stopsCreates) await createsBack(ledger, from + SHORTEST_FAULT_MS / 2);
  const mendedAt = Date.now();
  mend();
  await cluster.whole();
  await createsBack(ledger, mendedAt);
  return { ...fault, from, mendedAt, to: Date.now() };
}

/** Puts the cluster through each fault in turn, under load, and returns the verdicts. */
export async function drill(cluster, faults) {
  const ledger = new Ledger();
  const visitors = await visitorsOf(cluster, ledger);
  const stopLoad = startLoad(visitors, ledger);
  const episodes = [];
  try {
    await until("the first pastes", () => ledger.pastes.length >= FIRST_PASTES);
    for (const fault of faults) episodes.push(await inflict(fault, cluster, ledger));
  } finally {
    await stopLoad();
  }

  console.log(`Looking for each of ${ledger.pastes.length} pastes…`);
  // Before the last look burns the burn pastes, whose objects could then not be told.
  await auditRedis(ledger, cluster);
  await auditPastes(ledger, visitors);
  auditLogs(ledger, cluster);
  return [...episodes.flatMap((episode) => judgeFault(ledger, episode)), ...judgeLedger(ledger)];
}
