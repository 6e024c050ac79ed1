// After the load: a last look at every paste, and at places where none may be.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { query } from "../cluster/database.js";
import { isGone, mustBeServed } from "./ledger.js";
import { PROMISED_MS } from "./verdicts.js";

const READERS = 4;

async function auditPaste(paste, { viewText, raceToBurn, lookFor }) {
  if (mustBeServed(paste)) {
    const before = paste.timesShown;
    await (paste.kind === "burn" ? raceToBurn(paste) : viewText(paste, { pastCaches: true }));
    const expiredMeanwhile = isGone(paste) && !paste.removedBy;
    if (paste.timesShown === before && !expiredMeanwhile) paste.isLost = true;
    return;
  }
  // One that is still served is followed until it goes, or until it is too late.
  for (;;) {
    const isServed = (await lookFor(paste)).some(({ status }) => status === 200);
    if (!isServed || !isGone(paste) || Date.now() - paste.goneAt > PROMISED_MS + 5000) return;
    await sleep(1000);
  }
}

export async function auditPastes(ledger, visitors) {
  const queue = ledger.pastes.values();
  const read = async () => {
    for (const paste of queue) await auditPaste(paste, visitors);
  };
  await Promise.all(Array.from({ length: READERS }, read));
}

/** Marks the pastes that have an object in Redis. */
export async function auditRedis(ledger, { settings }) {
  const redis = new Redis(settings.REDIS_URL);
  const names = (await redis.keys("*").finally(() => redis.disconnect())).join("\n");
  const files = await query(
    settings.DATABASE_URL,
    'SELECT "pasteKey", "objectId" FROM "PasteFile"',
  );
  const held = files.filter(({ objectId }) => names.includes(objectId));
  const keys = new Set(held.map(({ pasteKey }) => pasteKey));
  for (const paste of ledger.pastes) paste.isInRedis = keys.has(paste.key);
}

export function auditLogs(ledger, { folder }) {
  for (const name of readdirSync(folder).filter((entry) => entry.endsWith(".log"))) {
    const log = readFileSync(join(folder, name), "utf8");
    for (const paste of ledger.pastes) if (log.includes(paste.key)) paste.loggedIn = name;
  }
}
