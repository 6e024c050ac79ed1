import { apiMember } from "./support/api-member";
import { expect, test } from "./support/test";

test("pages of own pastes come newest first, unmoved by new ones", async ({ site }) => {
  const [owner, other] = [await apiMember(site), await apiMember(site)];
  await other.create();
  // Made at once, so that some share a millisecond.
  const made = await Promise.all(Array.from({ length: 11 }, () => owner.create()));

  const items = [];
  for (let cursor = ""; cursor !== null;) {
    const { json } = await owner.list(`?limit=3&cursor=${cursor}`);
    items.push(...json.items);
    cursor = json.next_cursor;
    await owner.create();
  }
  expect(items.map(({ paste_id }) => paste_id).toSorted()).toEqual(
    made.map(({ key }) => key).toSorted(),
  );
  const times = items.map(({ created_at }) => created_at);
  expect(times).toEqual(times.toSorted().toReversed());
});

test("search finds words of the title, names and text, as they are now", async ({ site }) => {
  const [owner, other] = [await apiMember(site), await apiMember(site)];
  const files = [{ name: "nginx.conf", content: "Café \u001B[31mupstream_timeout 東京都" }];
  const paste = await owner.create({ files, title: "Staging proxy", visibility: "private" });
  await owner.create({ content: "timeout only" });
  const finds = (query) => owner.keys(`?q=${encodeURIComponent(query)}`);

  for (const query of ["stag", "NGINX.conf", "cafe", "upstream timeout", "東京", "proxy café"]) {
    expect(await finds(query), query).toEqual([paste.key]);
  }
  expect(await finds("%")).toEqual([]);
  expect(await other.keys("?q=upstream")).toEqual([]);
  expect(await owner.keys("?visibility=private")).toEqual([paste.key]);

  await owner.edit(paste, { content: "rewritten" });
  expect([await finds("upstream"), await finds("rewritten staging")]).toEqual([[], [paste.key]]);
});

test("the index holds no text, and the list needs a token and a sound cursor", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  await owner.create({ content: "xylophonequagmire" });
  for await (const stored of site.storage.contents())
    expect(stored.includes("xylophonequagmire")).toBe(false);

  expect(await guest.get("/api/v1/pastes")).toBeProblem(401);
  expect(await owner.list("?cursor=nonsense")).toBeProblem(400, /cursor/);
});
