import type { RequestListener } from "node:http";
import { pathnameOf } from "@/lib/http/message";
import type { Log } from "@/lib/platform/log";
import { type Route, routeAt } from "@/lib/web/routes";

/** Only the start of the path that is known to hold no key, token or file name. */
export function loggedPath(url: string, route: Route | undefined): string {
  const word = /^[a-z.-]+$/.exec(route?.params.word ?? "")?.[0] ?? "";
  const start = (route?.row.path.split(/[:*{]/)[0] ?? "") + word;
  return start === pathnameOf(url) ? start : `${start.replace(/\/$/, "")}/*`;
}

/** One line for each request that reaches the app. */
export function withRequestLog(log: Log, app: RequestListener): RequestListener {
  return (request, response) => {
    const started = performance.now();
    const { method, url = "" } = request;
    const route = routeAt(url);
    const level = route?.row.quiet ? "debug" : "info";
    response.once("close", () => {
      const status = response.writableFinished ? response.statusCode : "abandoned";
      const ms = Math.round(performance.now() - started);
      log[level]({ method, route: loggedPath(url, route), status, ms }, "Request");
    });
    app(request, response);
  };
}
