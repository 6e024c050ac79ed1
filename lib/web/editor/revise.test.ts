import { describe, expect, test } from "vitest";
import { createPaste } from "@/lib/pastes/create";
import { destroyRevision } from "@/lib/pastes/destroy-revision";
import { inspectOwnPaste, openRevision } from "@/lib/pastes/history";
import { openPaste } from "@/lib/pastes/open";
import { changeTags } from "@/lib/pastes/organise";
import { revisePaste } from "@/lib/pastes/revise";
import { findPasteRow } from "@/lib/pastes/rows";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { contentToEdit } from "./editing";
import { contentOfForm, formOfContent, valuesOf, withConflict } from "./editor-content";
import { readFormContent } from "./editor-form";
import { reviseFromEditor } from "./revise";

const { db, objects } = await startTestPlatform({ RATE_LIMITS: "off" });

const member = await db.user.create({ data: { email: "a@example.com" } });
const owner = { network: "192.0.2.1", member };

test.each([[["lost"]], [["lost", "kept"]]])(
  "a file of %j that is put back while its empty box is open keeps its text",
  async (contents) => {
    const files = contents.map((content) => ({ content }));
    const draft = { files, visibility: "unlisted", ttlSeconds: null, burnAfterReading: false };
    const { key } = await createPaste(draft, owner);
    const [{ objectId }] = (await findPasteRow(key)).files;
    const sealed = await objects.get(objectId);
    await objects.delete(objectId);
    const form = contentToEdit(
      await inspectOwnPaste(key, owner),
      await openRevision(key, 1, owner),
    );
    await objects.put(objectId, sealed);

    expect(await reviseFromEditor(key, { ...form, visibility: "private" }, owner)).toBeUndefined();

    const saved = await openPaste(key, owner);
    expect(saved.visibility).toBe("private");
    expect(saved.files.map(({ bytes }) => String(bytes))).toEqual(contents);
  },
);

const filesOf = (texts) =>
  Object.entries(texts).map(([name, content]) => ({ name, content, language: "text" }));

/** A paste of these files, and an editor that is open on it. */
async function openTab(texts, settings = {}) {
  const draft = { visibility: "unlisted", ttlSeconds: null, burnAfterReading: false, ...settings };
  const files = Array.isArray(texts) ? texts : filesOf(texts);
  const { key } = await createPaste({ ...draft, files }, owner);
  const tab = {
    key,
    form: contentToEdit(await inspectOwnPaste(key, owner), await openRevision(key, 1, owner)),
    file: (name) => tab.form.files.find((file) => file.name === name),
    add: (name, text) => tab.form.files.push({ name, language: "text", text }),
    remove: (name) => (tab.form.files = tab.form.files.filter((file) => file.name !== name)),
    send: async (actor = owner) =>
      reviseFromEditor(key, await readFormContent(formOfContent(tab.form)), actor),
    elsewhere: (texts, more) =>
      revisePaste(key, { files: texts && filesOf(texts), ...more }, owner),
    paste: () => openPaste(key, owner),

    async texts() {
      const { files } = await tab.paste();
      return Object.fromEntries(files.map(({ name, bytes }) => [name, String(bytes)]));
    },

    /** Saves, is told of the conflict, and saves on top. Gives what was said to clash. */
    async saveOnTop(side?) {
      const { meanwhile } = await tab.send();
      tab.form = withConflict(tab.form, meanwhile);
      if (meanwhile.clashes.length > 0) expect((await tab.send()).refused).toBe("conflict");
      for (const { id } of meanwhile.clashes) tab.form.onTop.keep[id] = side;
      expect(await tab.send()).toBeUndefined();
      return meanwhile.clashes.map(({ text }) => text);
    },
  };
  return tab;
}

describe.each(["kept", "destroyed"])("saving on top, with the first revision %s", (fate) => {
  async function meanwhile(tab, ...edit) {
    await tab.elsewhere(...edit);
    if (fate === "destroyed")
      expect(await destroyRevision(tab.key, 1, owner)).toMatchObject({ revision: 1 });
  }

  test("of a new title does not bring back a secret, in a box or in a large file", async () => {
    const large = "line\n".repeat(40_000);
    const tab = await openTab({ a: "x\nSECRET\n", big: `${large}SECRET`, gone: "SECRET" });
    await meanwhile(tab, { a: "x\n", big: large });
    tab.form.title = "New";

    expect(await tab.saveOnTop()).toEqual([]);
    expect(await tab.texts()).toEqual({ a: "x\n", big: large });
    expect((await tab.paste()).title).toBe("New");
  });

  test("keeps each side's changed, added, renamed and removed files", async () => {
    const tab = await openTab({ a: "a", b: "b", c: "c", d: "d", e: "e" });
    await meanwhile(tab, { a: "their a", b: "b", c2: "c", d: "their d", e: "e", new: "theirs" });
    tab.file("b").text = "my b";
    tab.file("c").text = "my c";
    tab.file("d").name = "d2";
    tab.remove("e");
    tab.add("own", "mine");

    expect(await tab.saveOnTop()).toEqual([]);
    expect(Object.entries(await tab.texts())).toEqual(
      Object.entries({
        a: "their a",
        b: "my b",
        c2: "my c",
        d2: "their d",
        new: "theirs",
        own: "mine",
      }),
    );
  });

  test("merges the lines of one file, and a repeat adds no revision", async () => {
    const tab = await openTab({ a: "one\r\nSECRET\r\nthree" });
    await meanwhile(tab, { a: "one\r\n[gone]\r\nthree" });
    tab.file("a").text = "ONE\nSECRET\nthree";

    expect(await tab.saveOnTop()).toEqual([]);
    expect(await tab.send()).toBeUndefined();
    expect(await tab.texts()).toEqual({ a: "ONE\r\n[gone]\r\nthree" });
    expect((await tab.paste()).revision).toBe(3);
  });

  test.each([
    ["mine", { line: "mine\n2\nTHREE\n4\nFIVE", theyRemoved: "mine", both: "mine" }, "Mine"],
    ["theirs", { line: "theirs\n2\nTHREE\n4\nFIVE", iRemoved: "theirs", both: "theirs" }, "Theirs"],
  ])("waits for a choice at each clash: %s", async (side, texts, title) => {
    const tab = await openTab({ line: "1\n2\n3\n4\n5", iRemoved: "x", theyRemoved: "y" });
    const theirs = { line: "theirs\n2\nTHREE\n4\n5", iRemoved: "theirs", both: "theirs", z: "z" };
    await meanwhile(tab, theirs, { title: "Theirs" });
    tab.file("line").text = "mine\n2\n3\n4\nFIVE";
    tab.file("theyRemoved").text = "mine";
    tab.remove("iRemoved");
    tab.add("both", "mine");
    tab.form.title = "Mine";

    expect(await tab.saveOnTop(side)).toEqual([
      "You both changed line at line 1.",
      "You removed iRemoved, which the other edit changed.",
      "You changed theyRemoved, which the other edit removed.",
      "You both added both. Only one whole version can stay.",
      "You changed the title, and the other edit gave it the title “Theirs”.",
    ]);
    expect(await tab.texts()).toEqual({ ...texts, z: "z" });
    expect((await tab.paste()).title).toBe(title);
  });
});

test("a choice made about one revision does not hold for the next", async () => {
  const tab = await openTab({ a: "1" });
  await tab.elsewhere({ a: "2" });
  tab.file("a").text = "mine";
  tab.form = withConflict(tab.form, (await tab.send()).meanwhile);
  tab.form.onTop.keep["file-0"] = "mine";
  await tab.elsewhere({ a: "3" });

  expect(await tab.saveOnTop("theirs")).toHaveLength(1);
  expect(await tab.texts()).toEqual({ a: "3" });
});

test("a paste made private meanwhile is not made public unasked", async () => {
  const tab = await openTab({ a: "1" });
  await tab.elsewhere(undefined, { visibility: "private" });
  tab.form.visibility = "public";

  expect((await tab.send()).meanwhile.detail).toContain("It is now private.");
  expect(await tab.saveOnTop("theirs")).toHaveLength(1);
  expect((await tab.paste()).visibility).toBe("private");
});

test("a form shows that its paste was made public meanwhile, and can undo that", async () => {
  const tab = await openTab({ a: "1" });
  await tab.elsewhere(undefined, { visibility: "public" });
  tab.file("a").text = "2";

  tab.form = withConflict(tab.form, (await tab.send()).meanwhile);
  expect(tab.form.visibility).toBe("public");
  tab.form.visibility = "unlisted";

  expect(await tab.send()).toBeUndefined();
  expect((await tab.paste()).visibility).toBe("unlisted");
});

test.each([
  [{}, { visibility: "private", burnAfterReading: true, password: "word" }, ["private", 1, true]],
  [
    { visibility: "private", burnAfterReading: true, password: "word" },
    { visibility: "unlisted", burnAfterReading: false, password: null },
    ["unlisted", null, false],
  ],
])("a form that began with %j shows the access that it will leave", async (began, now, shown) => {
  const tab = await openTab({ a: "1" }, began);
  await tab.elsewhere(undefined, now);
  tab.file("a").text = "2";

  expect(await tab.saveOnTop()).toEqual([]);

  const saved = await inspectOwnPaste(tab.key, owner);
  expect([tab.form.visibility, valuesOf(tab.form).maxViews, tab.form.conflict.locked]).toEqual(
    shown,
  );
  expect([saved.visibility, saved.maxViews, saved.gate.locked]).toEqual(shown);
});

test.each([
  ["mine", 3],
  ["theirs", null],
])("two limits on readings clash, and keeping %s leaves %s", async (side, maxViews) => {
  const tab = await openTab({ a: "1" }, { maxViews: 5 });
  await tab.elsewhere(undefined, { maxViews: null });
  tab.form.views = "3";

  expect(await tab.saveOnTop(side)).toEqual([
    "You allowed 3 readings, and the other edit allowed unlimited readings.",
  ]);
  expect(await tab.paste()).toMatchObject({ maxViews });
});

/** Alters what the form says of the revision that it began with. */
function beganWith(tab, fields) {
  tab.form.editing = JSON.stringify({ ...JSON.parse(tab.form.editing), ...fields });
}

test("a form from before there was a number of readings can still stop the burning", async () => {
  const tab = await openTab({ a: "1" }, { burnAfterReading: true });
  beganWith(tab, { views: undefined, burn: true });
  tab.form.views = "unlimited";

  expect(await tab.send()).toBeUndefined();
  expect(await tab.paste()).toMatchObject({ maxViews: null });
});

test.each([{ views: "5000" }, { visibility: "odd" }])(
  "a form that claims to have begun with %j cannot put that back",
  async (fields) => {
    const tab = await openTab({ a: "1" });
    await tab.elsewhere({ a: "2" });
    beganWith(tab, fields);
    tab.form.replacesOwn = true;

    expect((await tab.send()).detail).toContain("out of date");
  },
);

test("files too long to merge by line clash as wholes", async () => {
  const tab = await openTab({ a: "1\n2\n3" });
  await tab.elsewhere({ a: `1\n2\n3${"\n4".repeat(10_000)}` });
  tab.file("a").text = "one\n2\n3";

  expect(await tab.saveOnTop("mine")).toEqual([expect.stringContaining("whole version")]);
});

test("an edit that is sent again, even at once, is saved once", async () => {
  const tab = await openTab({ a: "1" });
  tab.file("a").text = "2";
  tab.form.files.push({ name: "b.py", language: "auto", blob: new Blob(["x = 1\r\n"]) });
  Object.assign(tab.form, { title: " New ", ttl: "1h", password: "word", views: "1" });

  expect(await Promise.all([tab.send(), tab.send()])).toEqual([undefined, undefined]);
  expect(await tab.send()).toBeUndefined();
  expect((await tab.paste()).revision).toBe(2);

  for (const other of [{ password: "another" }, { ttl: "1d" }, { title: "" }, { views: "2" }]) {
    const refusal = await reviseFromEditor(tab.key, { ...tab.form, ...other }, owner);
    expect(refusal.refused).toBe("conflict");
  }
});

const latin1 = (text) => Buffer.from(text, "latin1");

test("a file stays in its charset, and is converted only once that is needed and agreed", async () => {
  const tab = await openTab([
    { name: "a", content: latin1("caf\xe9\r\n"), charset: "windows-1252" },
  ]);
  tab.file("a").text += "Да\n";
  expect((await tab.send()).detail).toContain("a was read as Western (Windows-1252), in which");

  tab.file("a").text = "café\nthé\n";
  expect(await tab.send()).toBeUndefined();
  expect((await tab.paste()).files).toMatchObject([
    { bytes: latin1("caf\xe9\r\nth\xe9\r\n"), charset: "windows-1252" },
  ]);

  Object.assign(tab.file("a"), { text: "café\nДа\n", convert: true });
  await tab.saveOnTop("mine");
  expect((await tab.paste()).files).toMatchObject([
    { bytes: Buffer.from("café\r\nДа\r\n"), charset: "utf-8" },
  ]);
});

test("a merge keeps the mark, line ends and stray bytes that the other edit left", async () => {
  const tab = await openTab({ a: "1\n2\n3" });
  const content = latin1("\xef\xbb\xbf1\r\n2\r\n\xff");
  await tab.elsewhere(undefined, { files: [{ name: "a", content, charset: "utf-8" }] });
  tab.file("a").text = "one\nmore\n2\n3";

  expect(await tab.saveOnTop()).toEqual([]);
  const [{ bytes }] = (await tab.paste()).files;
  expect(bytes).toEqual(latin1("\xef\xbb\xbfone\r\nmore\r\n2\r\n\xff"));
});

test("a long text is written back only once there is memory for it", async () => {
  const tab = await openTab({ a: "1\r\n" });
  tab.file("a").text += "2\n".repeat(50_000);
  const hold = async (bytes) => (bytes > 100_000 ? { refused: "busy" } : undefined);

  expect(await tab.send({ ...owner, request: { hold } })).toEqual({ refused: "busy" });
  expect(await tab.send()).toBeUndefined();
  expect(await tab.texts()).toEqual({ a: `1\r\n${"2\r\n".repeat(50_000)}` });
});

test("millions of lines are not written back, as they would take far more memory than is held", async () => {
  const tab = await openTab({ a: "1\r\n" });
  tab.file("a").text += "\n".repeat(2_000_000);

  const refusal = await tab.send({ ...owner, member: { ...member, plan: "paid" } });

  expect(refusal.detail).toContain("too many lines");
});

test("one part of a form cannot stand for any number of files", () => {
  expect(contentOfForm([["labels", "text&".repeat(1000)]]).files).toEqual([]);
});

test("another charset keeps lines apart that looked the same, and one that was removed out", async () => {
  const content = latin1("1\n\xc4\xe0\n2\n\xcd\xe5\n3\n\xd2\xfb\n");
  const tab = await openTab([{ name: "a", content, charset: "utf-8" }]);
  tab.file("a").text = tab.file("a").text.replace(/3\n.*/, "typed");
  tab.file("a").charset = "windows-1251";

  expect(await tab.send()).toBeUndefined();
  expect((await tab.paste()).files).toMatchObject([
    { bytes: latin1("1\n\xc4\xe0\n2\n\xcd\xe5\ntyped\n"), charset: "windows-1251" },
  ]);
});

test("a charset with other line ends is refused for a changed file, or it would undo the change", async () => {
  const content = latin1("caf\xe9\nSECRET\n");
  const tab = await openTab([{ name: "a", content, charset: "windows-1252" }]);
  Object.assign(tab.file("a"), { text: "café\n", charset: "utf-16le" });

  expect((await tab.send()).detail).toContain("without losing your changes");
  expect((await tab.paste()).revision).toBe(1);
});

test("another charset for an untouched file changes its label, and not its bytes", async () => {
  const content = Buffer.from([0xc4, 0xe0, 0x0d, 0x0a]);
  const tab = await openTab([{ name: "a", content, charset: "windows-1252" }]);
  tab.file("a").charset = "windows-1251";

  expect(await tab.send()).toBeUndefined();
  expect((await tab.paste()).files).toMatchObject([{ bytes: content, charset: "windows-1251" }]);
});

describe("tags", () => {
  const saved = (tab) => inspectOwnPaste(tab.key, owner);

  test("that the form added or removed meet those changed in bulk, without a revision", async () => {
    const tab = await openTab({ a: "x" }, { tags: ["a", "b", "c"], pinned: true });
    await changeTags(member, [tab.key], { add: ["bulk"], remove: ["a"] });
    tab.form.tags = "a, c #Mine";

    for (let time = 0; time < 2; time++) expect(await tab.send()).toBeUndefined();

    expect(await saved(tab)).toMatchObject({
      tags: ["c", "bulk", "mine"],
      pinned: true,
      revision: 1,
    });
  });

  test.each([
    ["tags alone", "", ["first"]],
    ["a title too", "New", ["first", "second"]],
  ])("that are added during a save of %s stay", async (_, title, added) => {
    const tab = await openTab({ a: "x" }, { tags: ["a", "b"] });
    Object.assign(tab.form, { title, tags: "mine b" });
    const meanwhile = [...added];
    // A save asks for room each time that it has read the paste, and is about to load its text.
    async function hold() {
      await changeTags(member, [tab.key], { add: meanwhile.splice(0, 1) });
    }

    expect(await tab.send({ ...owner, request: { hold } })).toBeUndefined();

    expect((await saved(tab)).tags).toEqual(["b", ...added, "mine"]);
  });

  test("that the form left alone stay as they were changed, even by a repeat", async () => {
    const tab = await openTab({ a: "x" }, { tags: ["a"] });
    tab.form.title = "New";

    for (const tag of ["before", "between"]) {
      await changeTags(member, [tab.key], { add: [tag] });
      expect(await tab.send()).toBeUndefined();
    }

    expect(await saved(tab)).toMatchObject({ tags: ["a", "before", "between"], revision: 2 });
  });

  test("never clash with another edit's, unless together they are too many", async () => {
    const tab = await openTab({ a: "x" }, { tags: ["a"] });
    const theirs = [..."abcdefghijklmnopqrs"];
    await tab.elsewhere({ a: "y" }, { tags: theirs });

    tab.form.tags = "a y z";
    expect((await tab.send()).detail).toContain("give it 21. That includes what was saved since");
    tab.form.tags = "a z";
    expect(await tab.saveOnTop()).toEqual([]);

    expect((await saved(tab)).tags).toEqual([...theirs, "z"]);
    expect(await tab.texts()).toEqual({ a: "y" });
  });
});
