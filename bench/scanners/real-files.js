import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

const FOLDERS = ["node_modules", "/usr/share/doc", "/usr/include", "/etc", "/var/log"];
const LARGEST = 512 * 1024;

function orNothing(read) {
  try {
    return read();
  } catch {
    // Missing on this system, or not ours to read.
    return undefined;
  }
}

function* pathsUnder(folder) {
  for (const entry of orNothing(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* pathsUnder(path);
    // What only its owner may read is not ordinary text, and may well be secret.
    else if (entry.isFile() && orNothing(() => statSync(path).mode) & 0o004) yield path;
  }
}

function textAt(path) {
  if (statSync(path).size > LARGEST) return undefined;
  const bytes = path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path);
  return bytes.length > 0 && bytes.length <= LARGEST && !bytes.includes(0) ? bytes : undefined;
}

/** Every distinct text file on this machine, in the usual places, that a guest could paste. */
export function* realFiles() {
  const seen = new Set();
  for (const folder of FOLDERS) {
    for (const path of pathsUnder(folder)) {
      const bytes = orNothing(() => textAt(path));
      const hash = bytes && createHash("sha1").update(bytes).digest("base64");
      if (!hash || seen.has(hash)) continue;
      seen.add(hash);
      yield { folder, path, bytes };
    }
  }
}
