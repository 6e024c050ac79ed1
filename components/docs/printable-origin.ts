import { headers } from "next/headers";
import { originOf } from "@/lib/http/origin";

const PLAIN_ORIGIN = /^https?:\/\/(\w[\w.-]*|\[[\da-f:.]+\])(:\d{1,5})?$/i;

/**
 * The site's origin, if it can stand in a command. It may come from the Host header, which is
 * anyone's text. These characters mean nothing between quotes in sh, PowerShell, Vim or YAML.
 */
export async function printableOrigin(): Promise<string | undefined> {
  return PLAIN_ORIGIN.exec(originOf(await headers()))?.[0];
}
