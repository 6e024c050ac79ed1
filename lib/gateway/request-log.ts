import type { RequestListener } from "node:http";
import type { Log } from "@/lib/platform/log";

/** The start of a path that is known to hold no key, token or file name. */
const SAFE_PREFIX =
  /^\/(api\/(v1|cron|auth)\/[a-z.]+(?=\/|$)|(s|raw|dl|embed|documents|_next|_reader|set-password)(?=\/)|(api\/api_(post|login|raw)\.php|raw\.php|documents|healthz|readyz|metrics|sign-in|sign-up|reset|account)$)?/;

export function routeOf(url: string): string {
  const pathname = url.split("?")[0] ?? "";
  const prefix = SAFE_PREFIX.exec(pathname)?.[0] ?? "";
  return prefix === pathname ? prefix : `${prefix.replace(/\/$/, "")}/*`;
}

/** One line for each request that reaches the app. Probes and static files show only at `debug`. */
export function withRequestLog(log: Log, app: RequestListener): RequestListener {
  return (request, response) => {
    const started = performance.now();
    const route = routeOf(request.url ?? "");
    const level = /^\/(_next|_reader|healthz|readyz|metrics)/.test(route) ? "debug" : "info";
    response.once("close", () => {
      const status = response.writableFinished ? response.statusCode : "abandoned";
      const ms = Math.round(performance.now() - started);
      log[level]({ method: request.method, route, status, ms }, "Request");
    });
    app(request, response);
  };
}
