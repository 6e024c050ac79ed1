import { existsSync } from "node:fs";
import { databaseFolderOf } from "@/lib/platform/disk";
import { SetupError } from "@/lib/platform/setup-error";
import { siteSettings } from "./site-settings";

/** For commands that, run in the wrong folder, must not start a new site and report success. */
export function requireSite(): void {
  const { DATABASE_URL, DATA_DIR } = siteSettings();
  if (!DATABASE_URL && !existsSync(databaseFolderOf(DATA_DIR))) {
    throw new SetupError(`DATA_DIR: there is no site in ${DATA_DIR}.`);
  }
}
