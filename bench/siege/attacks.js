// Run as a process of its own, so that sending does not delay the views that are being timed.
// Makes every attack from each address, once in each round, and ends by itself.
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { unseen } from "../visitors.js";

/**
 * @typedef {object} Targets
 * @property {string} origin
 * @property {number} rounds
 * @property {number} roundSeconds
 * @property {{ address: string, token: string }[]} attackers Each is a free member.
 * @property {string} ordinary The key of a paste of 512 KB.
 * @property {string} large The key of a paste of 10 MB.
 * @property {string} locked The key of a paste with a password.
 */

const COMBINING_MARKS = `a${"\u0301".repeat(65_000)}${"\u0316".repeat(65_000)}`;
const STALLED_BODY = Buffer.alloc(3_300_000, " ");

/** @type {Targets} */
const { origin, rounds, roundSeconds, attackers, ordinary, large, locked } = JSON.parse(
  process.argv[2],
);
const { host, port } = new URL(origin);

/** @param {{ address: string, token: string }} attacker */
function attack({ address, token }) {
  /** @type {(line: string, ...headers: string[]) => string} */
  const head = (line, ...headers) =>
    [`${line} HTTP/1.1`, `Host: ${host}`, `X-Forwarded-For: ${address}`, ...headers, "\r\n"].join(
      "\r\n",
    );
  /** Each connection is left open and unread. @type {(count: number, ...sent: (string | Buffer)[]) => void} */
  const open = (count, ...sent) => {
    for (let n = 0; n < count; n++) {
      const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
      for (const part of sent) socket.write(part);
    }
  };
  const [empty, close] = ["Content-Length: 0", "Connection: close"];
  const marks = `Content-Length: ${Buffer.byteLength(COMBINING_MARKS)}`;

  open(1, head("POST /", `Authorization: Bearer ${token}`, marks), COMBINING_MARKS);
  open(1, head(`POST /api/v1/pastes/${ordinary}/reveal`, empty).repeat(150));
  open(1, head(`GET /raw/${large}`, "Range: bytes=0-").repeat(100));
  for (let n = 0; n < 10; n++) open(1, head(`GET ${unseen(`/raw/${large}`)}`));
  open(
    200,
    head("POST /api/v1/pastes", `Content-Length: ${STALLED_BODY.length + 1}`),
    STALLED_BODY,
  );
  open(300, head(`GET /raw/${locked}`, "X-Password: wrong", close));
  open(10, head(`POST /${ordinary}`, `Next-Action: ${"0".repeat(42)}`, empty).repeat(25));
  open(10, head(`GET /embed/${ordinary}`, "x-middleware-prefetch: 1").repeat(25));
  open(1, head("GET /mine", "Content-Length: 10"));
}

for (let round = 0; round < rounds; round++) {
  attackers.forEach(attack);
  await sleep(roundSeconds * 1000);
}
process.exit(0);
