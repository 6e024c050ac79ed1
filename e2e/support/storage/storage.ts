import { cp, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { embeddedStorage } from "./embedded";
import type { Relay } from "./relay";
import type { Replica } from "./replica";

/** Where one site keeps its data, and ways to look at it or break it from outside. */
export type Storage = {
  /** The server's working directory. */
  folder: string;
  settings: Record<string, string>;
  /** The site's connections to its services. Only `npm run test:services` has them. */
  relays?: Record<"postgres" | "redis" | "s3", Relay>;
  replica?: Replica;
  /** Runs SQL in the site's database, on PostgreSQL. */
  sql?(text: string): Promise<Record<string, unknown>[]>;
  objectNames(): Promise<string[]>;
  /** Every object, and everything in the database. */
  contents(): AsyncIterable<Buffer>;
  /** Makes the object store unreachable, and returns the way to bring it back. */
  loseObjects(): Promise<() => Promise<void>>;
  remove(): Promise<void>;
};

const services = process.env.E2E_SERVICES;

export const onServices = services !== undefined;

/** The services' PostgreSQL is Citus, where a new site's tables are already there, and distributed. */
export const onShards = process.env.E2E_SHARDS !== undefined;

export async function createStorage(): Promise<Storage> {
  const folder = await mkdtemp(join(tmpdir(), "offcut-e2e-"));
  if (!services) return embeddedStorage(folder);
  // Imported late, to spare the other run the loading of three clients in every worker.
  const { serviceStorage } = await import("./services");
  return serviceStorage(folder, JSON.parse(services));
}

/** Storage for a new site that starts sooner, because its embedded database is already made. */
export async function createPreparedStorage(): Promise<Storage> {
  const storage = await createStorage();
  const prepared = process.env.E2E_PREPARED_DATA;
  if (prepared) await cp(prepared, storage.settings.DATA_DIR, { recursive: true });
  return storage;
}

/** The objects that `action` added. Jobs may remove others meanwhile, so counts would not do. */
export async function objectsAddedBy(
  storage: Storage,
  action: () => Promise<unknown>,
): Promise<string[]> {
  const before = new Set(await storage.objectNames());
  await action();
  return (await storage.objectNames()).filter((name) => !before.has(name));
}
