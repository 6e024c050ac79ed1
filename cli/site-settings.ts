import { existsSync } from "node:fs";
import dotenv from "dotenv";
import { databaseFolderOf } from "@/lib/platform/disk";
import { readSettings, type Settings } from "@/lib/platform/settings";
import { SetupError } from "@/lib/platform/setup-error";

/** From the environment, and from a .env file for what that leaves unset. */
export function siteSettings(): Settings {
  dotenv.config({ quiet: true });
  return readSettings(process.env);
}

/** For commands that, run in the wrong folder, must not start a new site and report success. */
export function requireSite(): void {
  const { DATABASE_URL, DATA_DIR } = siteSettings();
  if (!DATABASE_URL && !existsSync(databaseFolderOf(DATA_DIR))) {
    throw new SetupError(`DATA_DIR: there is no site in ${DATA_DIR}.`);
  }
}
