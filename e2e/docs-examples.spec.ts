import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { apiMember } from "./support/api-member";
import { createEncrypted } from "./support/encrypted";
import { pngOf } from "./support/picture-samples";
import { ADMIN_TOKEN } from "./support/site";
import { newTeam } from "./support/teams";
import { test } from "./support/terminal";
import { expect } from "./support/test";

/** The pages whose `sh` blocks are run, in order and in one home folder. */
const DOCS = [
  "README.md",
  "docs/analytics.md",
  "docs/api.md",
  "docs/charsets.md",
  "docs/client.md",
  "docs/encryption.md",
  "docs/images.md",
  "docs/links.md",
  "docs/live.md",
  "docs/protocols.md",
  "docs/search.md",
  "docs/teams.md",
];

/** The addresses by which the docs mean the reader's own site. */
const YOUR_SITE = /http:\/\/127\.0\.0\.1:3000|https:\/\/paste\.example\.com/g;

/** Installing and serving have tests of their own. */
const INSTALLS = /^npm /m;

async function examplesIn(doc: string): Promise<string[]> {
  const markdown = await readFile(new URL(`../${doc}`, import.meta.url), "utf8");
  const blocks = [...markdown.matchAll(/^ *```sh\n(.*?)^ *```/gms)].map(([, code = ""]) => code);
  return blocks.filter((code) => !INSTALLS.test(code));
}

for (const doc of DOCS) {
  test(`the shell examples of ${doc} run as printed`, async ({ site, terminal }) => {
    const member = await apiMember(site, "paid");
    await newTeam(site, "ops", [member]);
    await writeFile(join(terminal.folder, "shot.png"), pngOf(12, 8));
    const examples = await examplesIn(doc);
    expect(examples).not.toEqual([]);

    for (const example of examples) {
      const { key, deleteToken } = await member.create();
      const encrypted =
        example.includes("ENCRYPTED_LINK") &&
        (await createEncrypted(member.visitor, member, undefined, { burn_after_reading: true }));
      const { faults, stdout, stderr } = await terminal.run(
        example.replace(YOUR_SITE, terminal.url),
        {
          HOST: terminal.url,
          TOKEN: member.token,
          OFFCUT_TOKEN: member.token,
          ADMIN_TOKEN,
          KEY: key,
          LONG_URL: "https://example.com/a/long/address",
          NEW_URL: "https://example.com/another",
          LINK: `${terminal.url}/${key}`,
          DELETE_TOKEN: deleteToken,
          ...(encrypted && { ENCRYPTED_LINK: terminal.url + encrypted.path }),
        },
      );
      expect.soft(faults, `${example}\n${stdout}\n${stderr}`).toEqual([]);
    }
  });
}

test("a broken example is noticed, even where curl itself succeeds", async ({ terminal }) => {
  const faultsOf = async (script: string) => (await terminal.run(script)).faults;

  expect(await faultsOf('curl --data-binary @a.py "$OFFCUT_URL?brun=1"')).toEqual([
    "POST /?brun=1: 400",
  ]);
  expect(await faultsOf("false | cat; true")).toEqual(["exit status 1"]);
  await expect(faultsOf("echo https://elsewhere.example")).rejects.toThrow("Not run");
});
