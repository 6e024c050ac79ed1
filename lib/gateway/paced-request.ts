import { createServer, IncomingMessage, type RequestListener, type Server } from "node:http";
import { hasBody } from "./header-source";

const JOINED_BYTES = 16 * 1024;
const MOST_PIECES = 128;
/** The sender may pause just after it has passed a limit, and must hear so. */
const LONGEST_WAIT_MS = 100;

const NOTHING = Buffer.alloc(0);

/**
 * The server's class of request, which decides how fast a body comes in. Node pushes each chunk or
 * packet by itself, and one of a single byte costs hundreds to keep. Here small ones are joined, and
 * a sender of many waits for the event loop's next round.
 */
export class PacedRequest extends IncomingMessage {
  readonly #pieces: Buffer[] = [];
  #bytesInPieces = 0;
  #timer?: NodeJS.Timeout;
  #room = Infinity;
  #isIgnored = false;
  #isWanted = false;

  /** Calls `onOver` if the body passes `cap`. The rest is then dropped, and the body never ends. */
  limitBody(cap: number, onOver: () => void): void {
    this.#room = cap;
    this.once("over", onOver);
  }

  /** Reads no more from the connection, which must then be closed. */
  ignoreBody(): void {
    this.#isIgnored = true;
  }

  /** Node would discard a body that nobody has read without `push`, and so at full speed. */
  discardIfUnread(): void {
    if (!this.#isWanted) while (this.resume().read() !== null);
  }

  override _read(size: number): void {
    this.#isWanted = true;
    this.emit("wanted");
    super._read(size);
  }

  /** At false, Node stops reading the socket until the body's reader has had something. */
  override push(piece: Buffer | null): boolean {
    if (this.#isIgnored) return false;
    this.#room -= piece?.length ?? 0;
    if (this.#room < 0) {
      this.emit("over");
      return this.#join(NOTHING);
    }
    if (piece) return this.#join(piece);
    this.#flush();
    return super.push(null);
  }

  #join(piece: Buffer): boolean {
    const count = this.#pieces.push(piece);
    this.#bytesInPieces += piece.length;
    if (count === 1) this.#timer = setTimeout(() => this.#flush(), LONGEST_WAIT_MS);
    if (count === MOST_PIECES) setImmediate(() => this.#flush());
    return count < MOST_PIECES && (this.#bytesInPieces < JOINED_BYTES || this.#flush());
  }

  #flush(): boolean {
    if (this.#pieces.length === 0) return true;
    clearTimeout(this.#timer);
    this.#bytesInPieces = 0;
    const pieces = this.#pieces.splice(0);
    return super.push(pieces.length === 1 ? pieces[0] : Buffer.concat(pieces));
  }
}

export function createPacedServer(app: RequestListener): Server<typeof PacedRequest> {
  const server = createServer({ IncomingMessage: PacedRequest }, (request, response) => {
    if (hasBody(request)) response.prependOnceListener("finish", () => request.discardIfUnread());
    app(request, response);
  });
  // A client that asks before it sends a body is told to go on only once something wants to read it.
  return server.on("checkContinue", (request, response) => {
    request.once("wanted", () => response.headersSent || response.writeContinue());
    server.emit("request", request, response);
  });
}
