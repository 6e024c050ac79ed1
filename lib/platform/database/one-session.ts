import type { MessagePort } from "node:worker_threads";

/** Sends messages of PostgreSQL's protocol to a session, and gives all that it answers. */
type Exchange = (messages: Uint8Array) => Uint8Array;

function message(type: string, content: string): Buffer {
  const bytes = Buffer.from(`${type}size${content}`, "latin1");
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

const IDLE = message("Z", "I");
const WELCOME = Buffer.concat([message("R", "\0\0\0\0"), IDLE]);
const ROLLBACK = message("Q", "ROLLBACK\0");

function preparedName(messages: Uint8Array): string | undefined {
  if (messages[0] !== "P".charCodeAt(0)) return undefined;
  return Buffer.from(messages.subarray(5, messages.indexOf(0, 5))).toString("latin1");
}

/**
 * Lets many connections share PGlite's one session, so that the next statement is already waiting
 * when one ends. A connection that is in a transaction has the session to itself.
 */
export function shareSession(exchange: Exchange): (connection: MessagePort) => void {
  let waiting: { connection: MessagePort; messages: Uint8Array }[] = [];
  let holder: MessagePort | undefined;

  function serveWaiting(): void {
    const nextAt = (): number => waiting.findIndex((each) => !holder || each.connection === holder);
    for (let at = nextAt(); at >= 0; at = nextAt()) {
      for (const { connection, messages } of waiting.splice(at, 1)) {
        // Another connection may have prepared the same statement already.
        const name = preparedName(messages);
        if (name) exchange(message("C", `S${name}\0`));
        const answer = exchange(messages);
        holder = IDLE.equals(answer.subarray(-IDLE.length)) ? undefined : connection;
        connection.postMessage(answer);
      }
    }
  }

  return (connection) => {
    connection.on("message", (messages: Uint8Array) => {
      const isGreeting = messages[0] === 0;
      if (isGreeting) return connection.postMessage(WELCOME);
      waiting.push({ connection, messages });
      serveWaiting();
    });
    connection.on("close", () => {
      waiting = waiting.filter((each) => each.connection !== connection);
      if (holder !== connection) return;
      exchange(ROLLBACK);
      holder = undefined;
      serveWaiting();
    });
  };
}
