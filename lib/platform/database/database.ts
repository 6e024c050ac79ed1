import type { Prisma, PrismaClient } from "@/lib/generated/prisma/client";
import type { SqlSession } from "./migrate";
import type { Reads } from "./replicas";

export type Database = PrismaClient;

/** The embedded database has one session: never wait for other I/O inside a transaction. */
export type Transaction = Prisma.TransactionClient;

export type DatabaseEngine = {
  /** The primary. */
  db: Database;
  /** In a far region, a replica that answered at the start. */
  replica?: Database;
  /** Watching replicas writes to a table, so call this once the site has been migrated. */
  openReads(): Promise<Reads>;
  /** One transaction of any length, which may change the schema. Not for a site that is serving. */
  inSession<T>(work: (session: SqlSession) => Promise<T>): Promise<T>;
  /** Reclaims the space of dead rows, where the engine does not do so by itself. */
  vacuum(): Promise<void>;
  close(): Promise<void>;
};
