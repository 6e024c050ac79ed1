import type { ClientRequest, IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";

/** A whole response, with its body exactly as it was sent. */
export class Reply {
  constructor(
    readonly status: number,
    /** By lower-case name. */
    readonly headers: Record<string, string | undefined>,
    readonly bytes: Buffer,
  ) {}

  get text(): string {
    return this.bytes.toString();
  }

  get json() {
    return JSON.parse(this.text);
  }
}

export async function replyTo(request: ClientRequest): Promise<Reply> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request.on("response", resolve).on("error", reject);
  });
  const headers = Object.entries(response.headers).map(([name, value]) => [name, String(value)]);
  return new Reply(response.statusCode ?? 0, Object.fromEntries(headers), await buffer(response));
}
