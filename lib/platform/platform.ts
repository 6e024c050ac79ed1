import type { Branding } from "./branding";
import type { CountryFinder } from "./countries";
import type { DatabaseEngine } from "./database/database";
import type { Reads } from "./database/replicas";
import type { Keyring } from "./keyring";
import type { Log } from "./log";
import type { ObjectStore } from "./objects/object-store";
import type { ObjectCache } from "./objects/shared-cache";
import { oncePerProcess } from "./once-per-process";
import type { Purger } from "./purge";
import type { ScriptRunner } from "./redis";
import type { Settings } from "./settings";

/** Everything outside the process. No feature can tell which kind of each part it was given. */
export type Platform = Omit<DatabaseEngine, "openReads" | "replica"> &
  Purger & {
    reads: Reads;
    /** The tables of pastes are split over Citus's workers. Only `database/shards.ts` asks. */
    distributed: boolean;
    settings: Settings;
    branding: Branding;
    /** Where Offcut itself is installed. */
    packageFolder: string;
    log: Log;
    keyring: Keyring;
    objects: ObjectStore;
    objectCache: ObjectCache;
    sharedLimits?: ScriptRunner;
    findCountry?: CountryFinder;
    /** False when storing this much more would leave too little disk for reads and deletes. */
    hasRoomFor(bytes: number): boolean;
    /** Throws unless the object store and a database answer, which is what a view needs. */
    checkHealth(): Promise<void>;
  };

export const platformSlot = oncePerProcess<{ current?: Platform }>("platform", () => ({}));

export function platform(): Platform {
  if (!platformSlot.current) throw new Error("The platform has not been started");
  return platformSlot.current;
}
