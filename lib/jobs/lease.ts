import { randomUUID } from "node:crypto";
import { platform } from "@/lib/platform/platform";

/**
 * Runs `work` unless another server is doing so, in which case the result is undefined. Should this
 * one die, the lease lapses after `seconds`, which must be longer than the work can take.
 */
export async function withLease<T>(
  name: string,
  seconds: number,
  work: () => Promise<T>,
): Promise<T | undefined> {
  const { db } = platform();
  const holder = randomUUID();
  const taken = await db.$executeRaw`
    INSERT INTO "Lease" (name, holder, until)
    VALUES (${name}, ${holder}::uuid, now() + ${seconds}::int * interval '1 second')
    ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, until = excluded.until
    WHERE "Lease".until <= now()`;
  if (taken === 0) return undefined;
  try {
    return await work();
  } finally {
    await db.lease.deleteMany({ where: { name, holder } });
  }
}
