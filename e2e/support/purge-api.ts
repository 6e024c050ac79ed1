import { createServer, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { listenOnLoopback } from "./loopback";

const TOKEN = "the-token-of-the-purge-stand-in";

type Answer = { status: number; headers?: Record<string, string>; body?: object };

const RULES = {
  cloudflare: {
    path: "/client/v4/zones/zone/purge_cache",
    credentials: ["authorization", `Bearer ${TOKEN}`],
    field: "tags",
    mostTags: 100,
    // 5 calls a minute. The bucket holds 25, but here the account's other sites have spent all but one.
    bucket: { size: 25, left: 1, perMs: 5 / 60_000, cost: () => 1 },
    confirm: () => ({ success: true, errors: [], result: { id: "zone" } }),
  },
  fastly: {
    path: "/service/service/purge",
    credentials: ["fastly-key", TOKEN],
    field: "surrogate_keys",
    mostTags: 256,
    // 100,000 an hour on average, with no burst beyond one full call.
    bucket: { size: 256, left: 256, perMs: 100_000 / 3_600_000, cost: (count: number) => count },
    confirm: (tags: string[]) => Object.fromEntries(tags.map((tag) => [tag, "purge-id"])),
  },
} as const;

/** Stands in for the purge API of Cloudflare or Fastly, with the limits that they document. */
export class PurgeApi {
  /** The tags of each call that was carried out. */
  readonly purged: string[][] = [];
  /** The status of each call that broke a rule. */
  readonly violations: number[] = [];
  /** Given to the next calls, in place of a purge. */
  readonly failures: Answer[] = [];
  private tokens: number;
  private countedAt = Date.now();
  private closedUntil = 0;

  private port = 0;
  private readonly server = createServer(async (request, response) => {
    const { status, headers, body = {} } = await this.answer(request);
    response.writeHead(status, headers).end(JSON.stringify(body));
  });

  private constructor(private readonly cdn: keyof typeof RULES) {
    this.tokens = RULES[cdn].bucket.left;
  }

  static async start(cdn: keyof typeof RULES): Promise<PurgeApi> {
    const standIn = new PurgeApi(cdn);
    standIn.port = await listenOnLoopback(standIn.server.unref());
    return standIn;
  }

  get settings() {
    const url = `http://127.0.0.1:${this.port}${RULES[this.cdn].path}`;
    return { CDN: this.cdn, CDN_PURGE_URL: url, CDN_TOKEN: TOKEN };
  }

  private spend(tagCount: number): boolean {
    const { size, perMs, cost } = RULES[this.cdn].bucket;
    const now = Date.now();
    // Nothing refills before the first call, however long the test took to make it.
    if (this.purged.length > 0) {
      this.tokens = Math.min(size, this.tokens + (now - this.countedAt) * perMs);
    }
    this.countedAt = now;
    if (this.tokens < cost(tagCount) || now < this.closedUntil) return false;
    this.tokens -= cost(tagCount);
    return true;
  }

  private refuse(status: number): Answer {
    this.violations.push(status);
    return { status, body: { success: false } };
  }

  private async answer(request: IncomingMessage): Promise<Answer> {
    const { path, credentials, field, mostTags, confirm } = RULES[this.cdn];
    if (request.method !== "POST" || request.url !== path) return this.refuse(404);
    if (request.headers[credentials[0]] !== credentials[1]) return this.refuse(401);
    const tags = ((await json(request)) as Record<string, string[]>)[field];
    if (!tags?.length || tags.length > mostTags || request.headers["fastly-soft-purge"]) {
      return this.refuse(400);
    }
    if (!this.spend(tags.length)) return this.refuse(429);

    const failure = this.failures.shift();
    if (failure) {
      this.closedUntil = Date.now() + Number(failure.headers?.["retry-after"] ?? 0) * 1000;
      return failure;
    }
    this.purged.push(tags);
    return { status: 200, body: confirm(tags) };
  }
}
