import { expect, onTestFinished, test, vi } from "vitest";
import { spend } from "@/lib/limits/limits";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { createPaste } from "./create";
import { openPaste } from "./open";
import { DEFAULTS } from "./options";
import { changeTags, setPinned } from "./organise";
import { revisePaste } from "./revise";
import { findPasteRow } from "./rows";

const platform = await startTestPlatform();

const [owner, other, hasty] = await platform.db.user.createManyAndReturn({
  data: [{ email: "a@b.test" }, { email: "c@d.test" }, { email: "e@f.test" }],
});

async function pasteOf(member, title = null) {
  const draft = { ...DEFAULTS, title, files: [{ content: "a" }] };
  return (await createPaste(draft, { network: "192.0.2.1", member })).key;
}

const columnOf = (keys, column) =>
  Promise.all(keys.map(async (key) => (await findPasteRow(key))[column]));

test("tags and pins reach the owner's live pastes alone, and a repeat changes nothing", async () => {
  const keys = await Promise.all([owner, owner, owner, other].map((member) => pasteOf(member)));
  await platform.db.paste.update({ where: { key: keys[2] }, data: { expiresAt: new Date(0) } });
  await changeTags(owner, [keys[0]], { add: ["old", '{"null"}\\'] });

  for (let time = 0; time < 2; time++) {
    const change = { add: ["#Prod"], remove: ["OLD"] };
    expect(await changeTags(owner, keys, change)).toEqual({ count: 2 });
    expect(await setPinned(owner, keys, true)).toEqual({ count: 2 });
  }

  expect(await columnOf(keys, "tags")).toEqual([['{"null"}\\', "prod"], ["prod"], [], []]);
  expect(await columnOf(keys, "pinned")).toEqual([true, true, false, false]);
  expect(await columnOf(keys, "revision")).toEqual([1, 1, 1, 1]);
});

test("a paste that has no room for a tag is named, and no other is changed", async () => {
  const keys = [await pasteOf(owner, "Full"), await pasteOf(owner)];
  await changeTags(owner, [keys[0]], { add: [..."abcdefghijklmnopqrst"] });

  expect((await changeTags(owner, keys, { add: ["z"] })).detail).toBe(
    "“Full” would have more than 20 tags, so nothing was changed.",
  );
  expect((await findPasteRow(keys[1])).tags).toEqual([]);
  expect(await changeTags(owner, keys, { add: ["z"], remove: ["a"] })).toEqual({ count: 2 });
});

test("an edit of tags alone leaves a public paste in Recent, and a burn takes them away", async () => {
  const [key, listedAt] = [await pasteOf(owner), new Date()];
  const [guest, member] = [{ network: "192.0.2.2" }, { network: "192.0.2.1", member: owner }];
  await platform.db.paste.update({ where: { key }, data: { visibility: "public", listedAt } });

  await revisePaste(key, { content: "a", tags: ["kept"], pinned: true }, member);
  expect(await findPasteRow(key)).toMatchObject({ tags: ["kept"], pinned: true, listedAt });

  await revisePaste(key, { maxViews: 1 }, member);
  await openPaste(key, guest, { intent: "reveal" });
  expect(await findPasteRow(key)).toMatchObject({ state: "burned", tags: [], pinned: false });
});

test("every way to change tags or a pin spends a view", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const [key, member] = [await pasteOf(hasty), { network: "192.0.2.3", member: hasty }];
  const ways = [
    (tag) => changeTags(hasty, [key], { add: [tag] }),
    (tag) => revisePaste(key, { retag: { add: [`${tag}-edit`] } }, member),
    (tag) => setPinned(hasty, [key], tag === "early"),
  ];
  for (let left = platform.settings.VIEWS_PER_MINUTE; left > ways.length; left--)
    await spend(["views", hasty.id]);

  for (const change of ways) await change("early");
  for (const change of ways) expect(await change("late")).toMatchObject({ refused: "limited" });

  expect(await findPasteRow(key)).toMatchObject({ tags: ["early", "early-edit"], pinned: true });
});
