import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const project = mkdtempSync(join(tmpdir(), "offcut-lint-"));
copyFileSync("oxlint.config.js", join(project, "oxlint.config.mjs"));
symlinkSync(resolve("node_modules"), join(project, "node_modules"));
afterAll(() => rmSync(project, { recursive: true }));

function lintImport(file, specifier) {
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), `export { thing } from "${specifier}";\n`);
  return spawnSync(resolve("node_modules/.bin/oxlint"), ["-c", "oxlint.config.mjs", file], {
    cwd: project,
    encoding: "utf8",
  });
}

test.each([
  ["lib/platform/a.ts", "@/lib/limits/b"],
  ["lib/limits/a.ts", "@/lib/pastes/b"],
  ["lib/pastes/a.ts", "@/lib/abuse/b"],
  ["lib/pastes/a.ts", "@/lib/http/b"],
  ["lib/pastes/a.ts", "../http/b"],
  ["lib/pastes/a.ts", "@/lib/pastes/../http/b"],
  ["lib/links/a.ts", "next/headers"],
  ["lib/http/a.ts", "@/lib/web/b"],
  ["lib/text/a.ts", "@/lib/platform/log"],
  ["lib/web/a.ts", "@/components/b"],
  ["lib/gateway/a.ts", "@/app/generated/quick-page"],
  ["lib/unlisted/a.ts", "@/lib/platform/log"],
  ["app/[key]/page.tsx", "@/lib/platform/database"],
  ["app/route.ts", "@prisma/client"],
  ["components/ui/a.tsx", "@/lib/generated/prisma/client"],
  ["cli/client/a.ts", "@/lib/pastes/create"],
  ["cli/client/a.ts", "zod"],
  ["proxy.ts", "@/lib/platform/database/client"],
])("%s may not import %s", (file, specifier) => {
  const { status, stdout } = lintImport(file, specifier);
  expect(stdout).toContain("no-restricted-imports");
  expect(status).toBe(1);
});

test.each([
  ["lib/pastes/a.ts", "@/lib/platform/database"],
  ["lib/abuse/a.ts", "@/lib/pastes/b"],
  ["app/route.ts", "@/lib/http/b"],
])("%s may import %s", (file, specifier) => {
  expect(lintImport(file, specifier).status).toBe(0);
});
