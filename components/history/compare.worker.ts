import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { changesBetween } from "@/lib/pastes/changes-between";
import type { ComparedFile } from "@/lib/pastes/pair-files";
import { pictureInWords } from "@/lib/pastes/picture-in-words";

/** Longer than the server allows, since a phone is slower and nobody else waits for it. */
const MAX_MILLISECONDS = 5000;

/** The `Buffer` that Next gives a browser searches only for others of its kind. */
const comparable = (file: ComparedFile): ComparedFile =>
  pictureInWords({ ...file, bytes: Buffer.from(file.bytes) }, (bytes) => bytesToHex(sha256(bytes)));

addEventListener("message", ({ data }: MessageEvent<Record<"before" | "after", ComparedFile[]>>) =>
  postMessage(
    changesBetween(data.before.map(comparable), data.after.map(comparable), MAX_MILLISECONDS),
  ),
);
