// Five years of pastes, written by the database itself in the order of their age. They have no objects.

const PASTES_A_MEMBER = 20;

/** Two bytes of a row's hash as a number below `limit`, so that every table picks the same rows. */
const pick = (at, limit) =>
  `(get_byte("deleteTokenHash", ${at}) * 256 + get_byte("deleteTokenHash", ${at + 1})) % ${limit}`;

const memberId = (n) => `md5('member' || ${n})::uuid`;

const users = (members) => `
  INSERT INTO "User" (id, email, "passwordHash")
  SELECT ${memberId("n")}, 'member' || n || '@example.com', repeat('h', 97)
  FROM generate_series(0, ${members - 1}) n;
  INSERT INTO "Session" (id, "tokenHash", "userId", device, "expiresAt")
  SELECT gen_random_uuid(), sha256(email::bytea), id, 'Firefox on Linux', now() + random() * interval '30 days' + interval '1 day'
  FROM "User"`;

const pastes = (count, members) => `
  INSERT INTO "Paste" (key, "ownerId", visibility, title, "burnAfterReading", "deleteTokenHash",
    "wrappedKey", "createdAt", "expiresAt", "listedAt")
  SELECT CASE WHEN n % 100 = 5 THEN 's/' ELSE '' END || translate(left(encode(substr(hash, 20, 9), 'base64'), 10), '+/', 'Zz'),
    CASE WHEN n % 10 = 0 OR n % 100 = 5 THEN ${memberId(`floor(random() * ${members})`)} END,
    CASE WHEN n % 11 = 0 AND n % 100 <> 5 THEN 'public' ELSE 'unlisted' END::"Visibility",
    CASE WHEN n % 3 = 0 THEN 'The log of build ' || n END, false, hash,
    substr(hash || hash || hash, 1, (SELECT length("wrappedKey") FROM "Paste" LIMIT 1)), at,
    CASE WHEN n % 7 > 1 THEN now() + interval '1 day' + random() * interval '1 year' END,
    CASE WHEN n % 11 = 0 AND n % 100 <> 5 THEN at END
  FROM (
    SELECT n, sha256(int4send(n)) AS hash, now() - interval '1825 days' * (1 - n::float / ${count}) AS at
    FROM (SELECT generate_series(1, ${count}) AS n) numbers OFFSET 0) made`;

/** `filler` is every paste but the real ones. */
const dependents = (searchable) => `
  INSERT INTO "Revision" ("pasteKey", number, "createdAt", "scanDueAt") SELECT key, 1, "createdAt", NULL FROM filler;
  INSERT INTO "PasteFile" ("pasteKey", revision, position, name, language, charset, size, "objectId")
  SELECT key, 1, 0, CASE WHEN ${pick(0, 3)} = 0 THEN 'build-output.log' END, 'log', 'utf-8', 10240,
    encode(substr("deleteTokenHash", 1, 16), 'hex')::uuid FROM filler;
  INSERT INTO "PasteOrigin" SELECT key, md5((${pick(2, 65_536)})::text), "createdAt"
  FROM filler WHERE "createdAt" > now() - interval '29 days';

  CREATE TEMP TABLE owned AS SELECT key, "ownerId", "createdAt", "deleteTokenHash" FROM filler WHERE "ownerId" IS NOT NULL;
  INSERT INTO "ShortCode" SELECT lower(key), key, "createdAt" FROM owned WHERE key LIKE 's/%';
  INSERT INTO "VisitTally"
  SELECT key, 12, 2, substr("deleteTokenHash", 1, 32), '[["DE",8],["US",4]]', '[["github.com",5]]' FROM owned;
  INSERT INTO "VisitCount" SELECT key, period::"Period", date_trunc(period, "createdAt") + later * length, 4, 1, noon, noon
  FROM owned, generate_series(0, 2) later, (VALUES
    ('day', interval '1 day', 398, array_fill(NULL::int, '{48}') || 1),
    ('hour', interval '1 hour', 165, NULL), ('minute', interval '1 minute', 120, NULL)
  ) periods(period, length, kept, noon) WHERE "createdAt" > now() - kept * length;

  -- The filters and first lines of real pastes.
  CREATE TEMP TABLE samples AS SELECT row_number() OVER () - 1 AS n, filter, "firstLine"
  FROM "SearchEntry" WHERE "pasteKey" NOT LIKE 's/%' AND filter IS NOT NULL;
  INSERT INTO "SearchEntry" ("pasteKey", "dueAt", revision, filter, "firstLine")
  SELECT key, NULL, 1, filter, "firstLine" FROM (
    SELECT * FROM owned WHERE key NOT LIKE 's/%' AND ${pick(4, 1000)} < ${searchable * 1000} OFFSET 0
  ) chosen JOIN samples ON n = ${pick(6, "(SELECT count(*) FROM samples)")};

  INSERT INTO "Report" ("pasteKey", "reporterHash", reason, details, "createdAt")
  SELECT key, CASE WHEN "createdAt" > now() - interval '29 days' THEN md5(key) END, 'spam', '', "createdAt"
  FROM owned WHERE ${pick(8, 100)} = 0;
  INSERT INTO "Case" ("pasteKey") SELECT "pasteKey" FROM "Report" ORDER BY id DESC LIMIT 50`;

/**
 * Adds `count` pastes to a seeded site. `searchable` is the share of members' pastes that get their
 * filter. `run` sends a script, always on the same connection.
 */
export async function fill(run, count, searchable) {
  const members = Math.ceil(count / 10 / PASTES_A_MEMBER);
  await run(users(members));
  await run(`
    CREATE TEMP TABLE seeded AS SELECT key FROM "Paste";
    CREATE TEMP VIEW filler AS SELECT * FROM "Paste" WHERE key NOT IN (SELECT key FROM seeded)`);
  await run(pastes(count, members));
  await run(dependents(searchable));
  await run("DISCARD TEMP");
}

/** Runs `load` with no index and no foreign key, and then puts them back. */
export async function withoutIndexes(client, load) {
  const { rows } = await client.query(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s %s', conrelid::regclass, conname,
        pg_get_constraintdef(oid), CASE contype WHEN 'f' THEN 'NOT VALID' END) AS add, contype = 'f' AS last
    FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype IN ('f', 'p')
    UNION ALL SELECT format('DROP INDEX %I', indexname), indexdef, false
    FROM pg_indexes WHERE schemaname = 'public' AND indexname NOT LIKE '%pkey'
    ORDER BY last`);
  for (const { drop } of rows.toReversed()) await client.query(drop);
  await load();
  for (const { add } of rows) await client.query(add);
}
