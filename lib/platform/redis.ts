import { createHash } from "node:crypto";
import { once } from "node:events";
import { Redis as UpstashRedis } from "@upstash/redis";
import { Redis } from "ioredis";
import type { Log } from "./log";
import type { Settings } from "./settings";

/** Redis only ever helps. No request waits for it longer than this. */
const COMMAND_TIMEOUT_MS = 300;

/** The part of Upstash's client that its sliding window uses. */
export type ScriptRunner = {
  eval(script: string, keys: string[], values: (string | number)[]): Promise<unknown>;
  evalsha(hash: string, keys: string[], values: (string | number)[]): Promise<unknown>;
};

/** Resolves after the first attempt, good or bad: the client keeps trying by itself. */
export async function connectRedis(url: string, log: Log): Promise<Redis> {
  const redis = new Redis(url, {
    commandTimeout: COMMAND_TIMEOUT_MS,
    connectTimeout: 2000,
    // Drops a connection that has gone silent, after which commands fail without waiting.
    socketTimeout: 2000,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    retryStrategy: () => 500,
  });
  let reported = false;
  redis.on("ready", () => (reported = false));
  redis.on("error", (error) => {
    if (!reported) log.warn({ error }, "Cannot reach REDIS_URL");
    reported = true;
  });
  await once(redis, "ready").catch(() => {});
  return redis;
}

const sha1 = (script: string): string => createHash("sha1").update(script).digest("hex");

/** Upstash's scripts open with a flag that stock Redis refuses, so their hashes differ here too. */
function stockRunner(redis: Redis): ScriptRunner {
  const localHashes = new Map<string, string>();
  return {
    evalsha: (hash, keys, values) =>
      redis.evalsha(localHashes.get(hash) ?? hash, keys.length, ...keys, ...values),
    eval(script, keys, values) {
      const portable = script.replace(/^#!lua.*/, "");
      localHashes.set(sha1(script), sha1(portable));
      return redis.eval(portable, keys.length, ...keys, ...values);
    },
  };
}

/** Where limits are shared between servers, if anywhere. */
export function limitsRunner(settings: Settings, redis?: Redis): ScriptRunner | undefined {
  if (!settings.UPSTASH_REDIS_REST_URL) return redis && stockRunner(redis);
  return new UpstashRedis({
    url: settings.UPSTASH_REDIS_REST_URL,
    token: settings.UPSTASH_REDIS_REST_TOKEN,
    signal: () => AbortSignal.timeout(COMMAND_TIMEOUT_MS),
    retry: false,
    enableTelemetry: false,
    enableAutoPipelining: false,
  });
}
