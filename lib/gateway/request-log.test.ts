import { expect, test } from "vitest";
import { routeAt } from "@/lib/web/routes";
import { loggedPath } from "./request-log";

test.each([
  ["/?title=secret", "/"],
  ["/aB3dE5gH7j", "/*"],
  ["/rawB3dE5gH", "/*"],
  ["/raw/aB3dE5gH7j/notes", "/raw/*"],
  ["/api/v1/pastes", "/api/v1/pastes"],
  ["/api/v1/pastes/aB3dE5gH7j/reveal", "/api/v1/pastes/*"],
  ["/api/v1/aB3dE5gH7j", "/api/v1/*"],
  ["/api/cron/prune-visits", "/api/cron/prune-visits"],
  ["/api/v1/links/secret-alias/qr", "/api/v1/links/*"],
  ["/s/secret-alias", "/s/*"],
  ["/sign-in/token", "/sign-in/*"],
  ["/set-password/token", "/set-password/*"],
  ["/notes.md", "/*"],
  ["/readyz", "/readyz"],
])("%s is logged as %s", (url, route) => expect(loggedPath(url, routeAt(url))).toBe(route));
