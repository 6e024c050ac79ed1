import { apiMember } from "./support/api-member";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";

async function searcher(site, plan?: string) {
  const owner = await apiMember(site, plan);
  const search = async (q: string) =>
    (await owner.list(`?${new URLSearchParams({ q })}`)).json.items;
  const finds = async (q: string) => (await search(q)).map(({ paste_id }) => paste_id);
  return { ...owner, search, finds };
}

test("search finds any part of the title, names, tags and text, as they are now", async ({
  site,
}) => {
  const [owner, other] = [await searcher(site), await searcher(site)];
  const files = [
    { name: "notes", content: "getUserById" },
    { name: "nginx.conf", content: "first\r\n  Café \u001B[31mupstream_timeout 東京都\r\n" },
  ];
  const paste = await owner.create({ files, title: "Staging proxy", tags: ["billing"] });
  await owner.create({ content: "timeout only" });

  for (const query of [
    "aging",
    "NGINX.conf",
    "illi",
    "ById",
    "upstream timeout",
    "京",
    "proxy cafe",
  ])
    expect(await owner.finds(query), query).toEqual([paste.key]);
  for (const query of ["%", "_____", "\0", '"proxy staging"', "31m"])
    expect(await owner.finds(query), query).toEqual([]);
  expect(await other.finds("upstream")).toEqual([]);
  expect(await owner.search('"cafe upstream"')).toMatchObject([
    {
      match: { file: 1, line: 2, excerpt: "Café upstream_timeout 東京都" },
      first_line: "getUserById",
    },
  ]);
  expect(await owner.search("staging")).toMatchObject([{ match: null }]);
  expect((await owner.list()).json.items[0]).not.toHaveProperty("match");

  await owner.edit(paste, { files: [{ content: "rewritten" }], tags: ["ops"] });
  expect([await owner.finds("upstream"), await owner.finds("billing")]).toEqual([[], []]);
  expect(await owner.finds("rewritten staging ops")).toEqual([paste.key]);
});

test("the last word of 10 MB is found, at its line", async ({ site }) => {
  const owner = await searcher(site, "paid");
  const numbers = Array.from({ length: 1_400_000 }, (_, n) => `${n + 1}\n`).join("");
  await owner.create({ content: `${numbers}zebrafault\n` });

  expect(await owner.search("zebrafault")).toMatchObject([
    { match: { file: 0, line: 1_400_001, excerpt: "zebrafault" } },
  ]);
});

test("text is searched in its stored charset, and in a corrected one", async ({ site }) => {
  const owner = await searcher(site);
  const bytes = (hex: string, charset: string) => ({
    files: [{ content_base64: Buffer.from(hex, "hex").toString("base64"), charset }],
  });
  const japanese = await owner.create(bytes("836f835892e2", "shift_jis"));
  const russian = await owner.create(bytes("eef8e8e1eae0", "windows-1252"));

  expect([await owner.finds("バス"), await owner.finds("パス")]).toEqual([[japanese.key], []]);
  expect(await owner.finds("ОШИБ")).toEqual([]);
  await owner.edit(russian, { charset: "windows-1251" });
  expect(await owner.finds("ОШИБ")).toEqual([russian.key]);
});

test("on PostgreSQL a paste gets a filter, which finds it and holds no text", async ({ site }) => {
  test.skip(!onServices, "looks into PostgreSQL");
  const owner = await searcher(site);
  const { key } = await owner.create({ content: "quagmire of xylophones" });
  const entry = () => site.storage.sql(`SELECT * FROM "SearchEntry" WHERE "pasteKey" = '${key}'`);
  await expect.poll(entry).toMatchObject([{ dueAt: null, filter: expect.any(Buffer) }]);

  expect(await owner.search("xyloph")).toMatchObject([{ first_line: "quagmire of xylophones" }]);
  expect(await owner.finds("zebra")).toEqual([]);
  for await (const stored of site.storage.contents()) {
    for (const form of ["utf8", "hex"] as const)
      expect(stored.includes(Buffer.from("quagmire").toString(form))).toBe(false);
  }
  await owner.visitor.delete({ key, deleteToken: owner.token });
  expect(await entry()).toEqual([]);
});
