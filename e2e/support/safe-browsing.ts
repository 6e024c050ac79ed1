import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { listenOnLoopback } from "./loopback";

const KEY = "the-key-of-the-safe-browsing-stand-in";

export const [MALWARE, PHISHING] = [1, 2];
export const CANARY = 1;

/** A length-delimited protocol buffers field, of under 128 bytes. */
const field = (number: number, bytes: number[]) => [(number << 3) | 2, bytes.length, ...bytes];

/** Stands in for `hashes:search` of Safe Browsing v5, as its documentation describes it. */
export class SafeBrowsing {
  /** The URL of every request. */
  readonly asked: string[] = [];
  isDown = false;
  cacheSeconds = 120;
  mostPrefixes = 1000;
  private readonly listed: { hash: Buffer; detail: number[] }[] = [];

  private port = 0;
  private readonly server = createServer((request, response) => {
    this.asked.push(request.url!);
    const { pathname, searchParams } = new URL(request.url!, "http://127.0.0.1");
    const prefixes = searchParams.getAll("hashPrefixes").map((text) => Buffer.from(text, "base64"));
    const isValid =
      prefixes.length <= this.mostPrefixes && prefixes.every(({ length }) => length === 4);

    if (this.isDown) return void response.writeHead(503).end();
    if (pathname !== "/v5/hashes:search") return void response.writeHead(404).end();
    if (searchParams.get("key") !== KEY || !isValid) return void response.writeHead(400).end();

    const matches = this.listed
      .filter(({ hash }) => prefixes.some((prefix) => prefix.equals(hash.subarray(0, 4))))
      .flatMap(({ hash, detail }) => field(1, [...field(1, [...hash]), ...field(2, detail)]));
    response.writeHead(200, { "content-type": "application/x-protobuf" });
    response.end(Buffer.from([...matches, ...field(2, [8, this.cacheSeconds])]));
  });

  static async start(): Promise<SafeBrowsing> {
    const standIn = new SafeBrowsing();
    standIn.port = await listenOnLoopback(standIn.server);
    return standIn;
  }

  get settings() {
    return { SAFE_BROWSING_KEY: KEY, SAFE_BROWSING_URL: `http://127.0.0.1:${this.port}` };
  }

  /** Lists a host and path, such as `bad.example/`. Returns its hash, which a test may alter. */
  list(expression: string, threat = MALWARE, attributes: number[] = []): Buffer {
    const hash = createHash("sha256").update(expression).digest();
    const detail = [8, threat, ...(attributes.length > 0 ? field(2, attributes) : [])];
    this.listed.push({ hash, detail });
    return hash;
  }

  async close(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), "close");
  }
}
