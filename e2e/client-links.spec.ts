import { renderUnicodeCompact } from "uqr";
import { expectFailure, test } from "./support/client";
import { linker, newAlias, TARGET } from "./support/linker";
import { expect } from "./support/test";

test("a short link is made, listed, changed and removed", async ({ shell, site, front }) => {
  shell.env.OFFCUT_TOKEN = (await linker(site)).token;
  const link = await shell.output(`offcut shorten '${TARGET}'`);
  expect(link).toMatch(new RegExp(`^${front.url}/s/\\w{7}$`));
  const alias = newAlias();
  const named = JSON.parse(
    await shell.output(`offcut shorten https://example.org --alias ${alias} --ttl 1h --json`),
  );
  expect(Date.parse(named.expires_at) - Date.parse(named.created_at)).toBe(3_600_000);

  expect(await shell.output("offcut ls")).toBe("");
  expect(await shell.output("offcut ls --links | cut -f1,3-")).toBe(
    `${front.url}/s/${alias}\t${named.expires_at}\tlive\t0\thttps://example.org/\n${link}\tnever\tlive\t0\t${TARGET}`,
  );
  expect((await shell.onTerminal("offcut ls --links")).screen).toMatch(/VISITS +LEADS TO/);

  const changed = await shell.output(`offcut shorten http://b.example --change s/${alias} --json`);
  expect(JSON.parse(changed)).toEqual({ ...named, url: "http://b.example/" });
  expect(await shell.output(`OFFCUT_TOKEN= offcut get ${named.short_url}`)).toBe(
    "http://b.example/",
  );

  await shell.output(`offcut rm ${link}+ s/${alias}`);
  expectFailure(await shell.run(`offcut get ${link}`), 5, "no such short link");
});

test("each mistake with a short link is named", async ({ shell, site, front }) => {
  const owner = await linker(site);
  const [code, { key }] = [await owner.shorten(), await owner.create()];
  const shorten = "offcut shorten https://example.org";
  for (const line of [shorten, `offcut rm s/${code}`, "offcut ls --links"])
    expectFailure(await shell.run(line), 4, "needs an account");

  shell.env.OFFCUT_TOKEN = owner.token;
  const mistakes: [string, number, string][] = [
    ["offcut shorten example.org", 2, "http://"],
    [`${shorten} --ttl soon`, 2, "--ttl must be"],
    [`${shorten} --ttl ${"9".repeat(400)}`, 2, "100 years"],
    [`${shorten} --alias ${code}`, 1, "taken"],
    [`${shorten} --alias abc --change s/${code}`, 2, "keeps its code"],
    [`${shorten} --change ${key}`, 2, "takes a short link"],
    [`offcut edit s/${code}`, 2, `offcut shorten URL --change ${front.url}/s/${code}`],
    [`offcut get s/${code} a.py`, 2, "no files"],
  ];
  for (const [line, status, words] of mistakes) expectFailure(await shell.run(line), status, words);
});

test("a QR code is drawn without asking the server", async ({ shell, front }) => {
  const link = `${front.url}/s/some-alias`;
  expect(await shell.output(`offcut get --qr ${link}+`)).toBe(
    renderUnicodeCompact(link, { ecc: "M", border: 4 }),
  );
  expect((await shell.onTerminal(`offcut get --qr ${link}`)).screen).toContain("\u001B[97;40m█");
  expect(front.requests).toEqual([]);
});

test("a pastebin.com raw link names its paste", async ({ shell, guest, front }) => {
  const { key } = await guest.create({ content: "hello" });
  expect(await shell.output(`offcut get '${front.url}/raw.php?i=${key}'`)).toBe("hello");
});
