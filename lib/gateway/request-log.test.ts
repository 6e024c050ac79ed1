import { expect, test } from "vitest";
import { routeOf } from "./request-log";

test.each([
  ["/?title=secret", "/"],
  ["/aB3dE5gH7j", "/*"],
  ["/rawB3dE5gH", "/*"],
  ["/raw/aB3dE5gH7j/notes", "/raw/*"],
  ["/api/v1/pastes", "/api/v1/pastes"],
  ["/api/v1/pastes/aB3dE5gH7j/reveal", "/api/v1/pastes/*"],
  ["/api/v1/aB3dE5gH7j", "/*"],
  ["/readyz", "/readyz"],
])("%s is logged as %s", (url, route) => expect(routeOf(url)).toBe(route));
