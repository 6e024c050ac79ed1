// PGlite needs seconds and 800 MB to make a new database, so a first start unpacks this one instead.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";

const ARCHIVE = "lib/generated/empty-database.tar.gz";
const MADE_BY = "lib/generated/empty-database.version";
const version = JSON.parse(readFileSync("package.json", "utf8")).dependencies[
  "@electric-sql/pglite"
];

if (!existsSync(MADE_BY) || readFileSync(MADE_BY, "utf8") !== version) {
  const pglite = await PGlite.create();
  const archive = await pglite.dumpDataDir("gzip");
  await pglite.close();
  writeFileSync(ARCHIVE, await archive.bytes());
  writeFileSync(MADE_BY, version);
}
