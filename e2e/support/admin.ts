import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { ADMIN_TOKEN, command, SHORT_LIVED, type Settings, type Site } from "./site";
import type { Storage } from "./storage/storage";
import { bearer } from "./visitor";

/** Calls the admin API, by default with ADMIN_TOKEN. */
export function adminApi(site: Site, headers = bearer(ADMIN_TOKEN)) {
  return (method: string, path: string, body?: object) => {
    const json = body ? JSON.stringify(body) : "";
    // Node leaves the length out of a DELETE.
    const length = { "content-length": String(Buffer.byteLength(json)) };
    return site.visitor().send(method, `/api/v1/admin${path}`, { ...headers, ...length }, json);
  };
}

/** Runs `offcut` with the settings of a site on this storage. */
export function offcutCommand(storage: Storage, settings: Settings = {}) {
  return async (args: string[], input = "") => {
    const child = spawn(process.execPath, [SHORT_LIVED, command, ...args], {
      cwd: storage.folder,
      env: { ...storage.settings, ...settings },
    });
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, stdout, stderr };
  };
}

export function adminCommand(storage: Storage, settings: Settings = {}) {
  return (args: string[], input = "") =>
    offcutCommand(storage, settings)(["admin", ...args], input);
}
