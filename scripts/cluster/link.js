import { EventEmitter, once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const ROUND_TRIP_MS = 80;

/** The network between two regions. It emits `request` with all that the far side sends. */
export class Link extends EventEmitter {
  #whole = Promise.resolve();
  #mend;

  get isCut() {
    return Boolean(this.#mend);
  }

  /** As when packets are dropped: nothing passes, and nothing is refused or closed. */
  cut() {
    this.#whole = new Promise((resolve) => (this.#mend = resolve));
  }

  mend() {
    this.#mend();
    this.#mend = undefined;
  }

  /** Resolves with the `host:port` at which the far region reaches `target`. */
  async to(target, at = "127.0.0.1:0") {
    const options = { noDelay: true, allowHalfOpen: true };
    const server = createServer(options, (client) => {
      const service = connect({ ...options, ...hostAndPort(target) });
      client.on("data", (bytes) => this.emit("request", bytes));
      // The first bytes also wait for TCP's handshake.
      this.#carry(client, service, sleep(ROUND_TRIP_MS * 1.5));
      this.#carry(service, client);
    });
    await once(server.listen(hostAndPort(at)), "listening");
    const { address, port } = server.address();
    return `${address}:${port}`;
  }

  #carry(from, to, earlier) {
    const afterDelay = (deliver) => {
      earlier = Promise.all([earlier, sleep(ROUND_TRIP_MS / 2)])
        .then(() => this.#whole)
        .then(deliver);
    };
    from.on("data", (bytes) => afterDelay(() => to.write(bytes)));
    from.on("end", () => afterDelay(() => to.end()));
    from.on("error", () => afterDelay(() => to.destroy()));
  }
}

function hostAndPort(address) {
  const [host, port] = address.split(":");
  return { host, port: Number(port) };
}
