import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

type Release = () => void;

/** Stands between a site and one of its services, so a test can cut or stall that link alone. */
export class Relay {
  private readonly server = createServer({ noDelay: true }, (client) => this.forward(client));
  private readonly clients = new Set<Socket>();
  private isCut = false;
  private isSilent = false;
  private onNextReply?: (release: Release) => void;

  private constructor(private readonly servicePort: number) {}

  static async to(servicePort: number): Promise<Relay> {
    const relay = new Relay(servicePort);
    await once(relay.server.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  /** Drops every connection, and each new one until `restore`. */
  cut(): void {
    this.isCut = true;
    for (const client of this.clients) client.destroy();
  }

  /** Passes nothing and refuses nothing until `restore`, like a link that drops packets. */
  silence(): void {
    this.isSilent = true;
    for (const client of this.clients) client.unpipe().pause();
  }

  restore(): void {
    if (this.isSilent) this.cut();
    this.isCut = this.isSilent = false;
  }

  /** Resolves when the service next answers, and holds that one answer back until released. */
  holdNextReply(): Promise<Release> {
    return new Promise((resolve) => (this.onNextReply = resolve));
  }

  async close(): Promise<void> {
    this.cut();
    await once(this.server.close(), "close");
  }

  private forward(client: Socket): void {
    if (this.isCut) return void client.destroy();

    const service = connect({ host: "127.0.0.1", port: this.servicePort, noDelay: true });
    this.clients.add(client);
    service.on("data", () => {
      if (!this.onNextReply) return;
      client.cork();
      this.onNextReply(() => client.uncork());
      this.onNextReply = undefined;
    });
    service.on("error", () => client.destroy());
    client.on("error", () => service.destroy());
    client.on("close", () => {
      this.clients.delete(client);
      service.destroy();
    });
    if (!this.isSilent) client.pipe(service).pipe(client);
  }
}
