import dotenv from "dotenv";
import { readSettings, type Settings } from "@/lib/platform/settings";

/** From the environment, and from a .env file for what that leaves unset. */
export function siteSettings(): Settings {
  dotenv.config({ quiet: true });
  return readSettings(process.env);
}
