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

test("the list can be narrowed and sorted, page by page", async ({ site }) => {
  const owner = await apiMember(site);
  const a = (await owner.create({ content: "print(1)", language: "py", tags: ["Work"] })).key;
  const b = (await owner.create({ content: "the longest", visibility: "private", pinned: true }))
    .key;
  const c = (await owner.create({ content: "short", burn_after_reading: true })).key;
  async function listed(query: string) {
    const keys = [];
    for (let cursor = ""; cursor !== null;) {
      const { json } = await owner.list(`?${query}&limit=1&cursor=${cursor}`);
      keys.push(...json.items.map(({ paste_id }) => paste_id));
      cursor = json.next_cursor;
    }
    return keys;
  }

  expect(await listed("")).toEqual([c, b, a]);
  expect(await listed("sort=oldest&q=t")).toEqual([a, b, c]);
  expect(await listed("sort=largest")).toEqual([b, a, c]);
  expect((await listed("sort=visits")).toSorted()).toEqual([a, b, c].toSorted());
  expect(await listed("tag=%23WORK")).toEqual([a]);
  expect(await listed("language=py")).toEqual([a]);
  expect(await listed("visibility=private")).toEqual([b]);
  expect(await listed("pinned=true")).toEqual([b]);
  expect(await listed("protection=burn")).toEqual([c]);
  expect(await listed("tag=%00")).toEqual([]);
  expect(await owner.list("?sort=name")).toBeProblem(400, /sort/);
  for (const name of ["klingon", "auto"])
    expect(await owner.list(`?language=${name}`)).toBeProblem(
      400,
      /language.* this site knows\.?$/,
    );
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
