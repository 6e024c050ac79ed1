import { request, type ClientRequest } from "node:http";
import { runCurl } from "./curl";
import { expect } from "./expect";
import { replyTo, type Reply } from "./reply";

type Headers = Record<string, string>;

export type Paste = { key: string; deleteToken: string };

export const asShell: Headers = { "user-agent": "curl/8.5.0", accept: "*/*" };

const asBrowser: Headers = {
  "user-agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
  accept: "text/html,*/*;q=0.8",
};

export function bearer(token: string): Headers {
  return { authorization: `Bearer ${token}` };
}

export function withPassword(password: string): Headers {
  return { authorization: `Basic ${Buffer.from(`:${password}`).toString("base64")}` };
}

/** The paste announced by the answer to a shell upload. */
export function uploadedPaste(reply: Reply): Paste {
  expect(reply).toHaveStatus(201);
  return { key: keyOf(reply.text), deleteToken: reply.headers["x-delete-token"] ?? "" };
}

export function keyOf(link: string): string {
  return new URL(link.trim()).pathname.slice(1);
}

/** One client of a site, at one address. It looks like a browser unless told otherwise. */
export class Visitor {
  constructor(
    private readonly site: { url: string },
    readonly address: string,
  ) {}

  /** A request whose body is still to be written. */
  begin(method: string, path: string, headers: Headers = {}): ClientRequest {
    return request(new URL(path, this.site.url), {
      method,
      agent: false,
      headers: {
        ...asBrowser,
        connection: "keep-alive",
        "x-forwarded-for": this.address,
        ...headers,
      },
    });
  }

  async send(
    method: string,
    path: string,
    headers?: Headers,
    body?: string | Buffer,
  ): Promise<Reply> {
    const sent = this.begin(method, path, headers).end(body);
    return replyTo(sent).finally(() => sent.destroy());
  }

  get(path: string, headers?: Headers): Promise<Reply> {
    return this.send("GET", path, headers);
  }

  /** Runs the real curl. */
  curl(args: string[], input?: string | Buffer): Promise<Reply> {
    return runCurl(["--header", `X-Forwarded-For: ${this.address}`, ...args], input);
  }

  tryCreate(fields: object, headers?: Headers): Promise<Reply> {
    const json = { "content-type": "application/json", ...headers };
    return this.send("POST", "/api/v1/pastes", json, JSON.stringify(fields));
  }

  async create(fields: object = { content: "some text" }): Promise<Paste> {
    const reply = await this.tryCreate(fields);
    expect(reply).toHaveStatus(201);
    return { key: reply.json.paste_id, deleteToken: reply.json.delete_token };
  }

  /** Sends what `curl --data-binary` sends, without starting a process. */
  tryUpload(body: string | Buffer, query = ""): Promise<Reply> {
    const headers = { ...asShell, "content-type": "application/x-www-form-urlencoded" };
    return this.send("POST", `/${query}`, headers, body);
  }

  async upload(body: string | Buffer, query?: string): Promise<Paste> {
    return uploadedPaste(await this.tryUpload(body, query));
  }

  raw({ key }: Pick<Paste, "key">, headers?: Headers): Promise<Reply> {
    return this.get(`/raw/${key}`, headers);
  }

  details({ key }: Pick<Paste, "key">, headers?: Headers): Promise<Reply> {
    return this.get(`/api/v1/pastes/${key}`, headers);
  }

  reveal({ key }: Pick<Paste, "key">, headers?: Headers): Promise<Reply> {
    return this.send("POST", `/api/v1/pastes/${key}/reveal`, headers);
  }

  delete({ key, deleteToken }: Paste): Promise<Reply> {
    return this.send("DELETE", `/api/v1/pastes/${key}`, bearer(deleteToken));
  }
}

/** Every address at which a paste can be fetched. */
export function pathsOf({ key }: Pick<Paste, "key">): string[] {
  return [`/${key}`, `/raw/${key}`, `/dl/${key}`, `/embed/${key}`, `/api/v1/pastes/${key}`];
}
