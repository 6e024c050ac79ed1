import type { RedisConnection } from "./redis";

export type Purger = {
  /** Drops what this process has cached under the tags at once, then tells the other servers. */
  purge(tags: string[]): Promise<void>;
  /** The same for this process alone. */
  purgeHere: (tags: string[]) => void;
  onPurge(listener: (tags: string[]) => void): void;
};

const CHANNEL = "offcut:purge";

export function createPurger(redis?: Record<"publisher" | "subscriber", RedisConnection>): Purger {
  const listeners: ((tags: string[]) => void)[] = [];
  const announce = (tags: string[]): void => listeners.forEach((listener) => listener(tags));

  redis?.subscriber.onClient((client) => {
    // A purge missed while Redis is away is made good by the cache's own short life.
    const subscribe = (): void => void client.subscribe(CHANNEL).catch(() => {});
    client.on("ready", subscribe);
    client.on("message", (_channel, message: string) => announce(message.split(" ")));
    subscribe();
  });

  return {
    async purge(tags) {
      announce(tags);
      await redis?.publisher.client.publish(CHANNEL, tags.join(" "));
    },
    purgeHere: announce,
    onPurge: (listener) => void listeners.push(listener),
  };
}
