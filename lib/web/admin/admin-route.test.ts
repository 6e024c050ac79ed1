import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { platformSlot } from "@/lib/platform/platform";

platformSlot.current = { settings: {} };

const ADMIN = "app/api/v1/admin";
const files = readdirSync(ADMIN, { recursive: true }).filter((file) => /route\.\w+$/.test(file));

test.for(files)("%s answers a stranger 401, whatever the method", async (file) => {
  const route = await import(resolve(ADMIN, file));
  const statuses = {};

  for (const method of Object.keys(route)) {
    const request = new Request("http://localhost/api/v1/admin/any", { method });
    statuses[method] = (await route[method](request, { params: {} })).status;
  }

  expect(statuses).toEqual({ GET: 401, POST: 401, PUT: 401, PATCH: 401, DELETE: 401 });
});
