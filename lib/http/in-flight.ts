import type { InFlight } from "@/lib/limits/in-flight";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import type { HeaderSource } from "./client";

/** The gateway numbers each request in this header, which is all that reaches Next's pages. */
export const REQUEST_HEADER = "x-offcut-request";

/**
 * Not a Map, whose outgrown tables keep what was deleted from them until a full collection. That
 * would be every request, with all that it held.
 */
export const requestsInFlight = oncePerProcess(
  "in-flight",
  () => Object.create(null) as Record<string, InFlight>,
);

/** Undefined where there is no gateway. */
export const inFlightOf = (headers: HeaderSource): InFlight | undefined =>
  requestsInFlight[headers.get(REQUEST_HEADER) ?? ""];
