import { readdirSync, readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { expect, test } from "vitest";

test("an upgrade learns from the audit log who made the entries and bans", async () => {
  const db = new PGlite();
  const names = readdirSync("prisma/migrations").toSorted();
  const upgrade = names.findIndex((name) => name.endsWith("_ban_labels"));
  const apply = (name) => db.exec(readFileSync(`prisma/migrations/${name}/migration.sql`, "utf8"));
  for (const name of names.slice(0, upgrade)) await apply(name);
  await db.exec(`
    INSERT INTO "Restriction" (kind, value) VALUES ('word', 'spam'), ('word', 'unlogged'), ('address', 'ab12');
    INSERT INTO "User" (id, email, "disabledAt") VALUES
      (gen_random_uuid(), 'banned@post.invented', now()), (gen_random_uuid(), 'forgiven@post.invented', NULL);
    INSERT INTO "AuditEntry" ("by", action, subject) VALUES
      ('earlier', 'block word', 'spam'), ('ana', 'block word', 'spam'), ('ben', 'ban address', 'the source of x'),
      ('chen', 'ban account', 'banned@post.invented'), ('chen', 'ban account', 'forgiven@post.invented')`);

  await apply(names[upgrade]);

  const { rows } = await db.query(`
    SELECT value, "createdBy" FROM "Restriction"
    UNION SELECT email, "createdBy" FROM "AccountBan" JOIN "User" ON id = "userId"`);
  expect(Object.fromEntries(rows.map(Object.values))).toEqual({
    spam: "ana",
    unlogged: null,
    ab12: "ben",
    "banned@post.invented": "chen",
  });
  await db.close();
}, 60_000);
