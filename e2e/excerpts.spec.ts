import { expectFailure, test } from "./support/client";
import { newMember } from "./support/members";
import { shiftJis, utf16 } from "./support/samples";
import { expect } from "./support/test";
import { asShell, bearer } from "./support/visitor";

const steps = (first: number, last: number): string =>
  Array.from({ length: last - first + 1 }, (_, index) => `step ${first + index}\r\n`).join("");

const CAUSE = "src/main.c:7:3: error: 'count' undeclared (first use in this function)";
const FAILED_BUILD = [
  "$ make\ncc -c src/errors.c\ncc -c src/main.c",
  CAUSE.replace("error:", "\x1b[31merror:\x1b[0m"),
  "make: *** [Makefile:4: main.o] Error 1\n",
].join("\n");

const FILES = [
  { name: "notes.txt", content: "Built on Tuesday.\nSee the log.\n" },
  { name: "build.log", content: FAILED_BUILD },
];

test("lines, a tail and matches come from any part of a long log", async ({ guest }) => {
  const { key } = await guest.upload(steps(1, 30_000));
  for (const path of [`/raw/${key}`, `/${key}`]) {
    for (const [query, text] of Object.entries({
      "lines=10-20": steps(10, 20),
      "lines=15000": steps(15_000, 15_000),
      "lines=29990-": steps(29_990, 30_000),
      "lines=29999-40000": steps(29_999, 30_000),
      "lines=40000-40001": "",
      "tail=50": steps(29_951, 30_000),
      "tail=99999": steps(1, 30_000),
      "grep=STEP+20000&context=1": "19999-step 19999\r\n20000:step 20000\r\n20001-step 20001\r\n",
      "grep=.*": "",
    })) {
      const reply = await guest.get(`${path}?${query}`, asShell);
      expect(reply, query).toServe(text);
      expect(reply.headers["cache-control"]).toContain("no-store");
    }
  }
  const longerThanTheLog = await guest.get(`/raw/${key}?grep=step`);
  expect(longerThanTheLog).toServe(steps(1, 30_000).replace(/step (\d+)/g, "$1:$&"));
});

test("lines keep their charset, and matches are UTF-8", async ({ guest }) => {
  const wide = await guest.upload(utf16("één\r\n上 twee\r\ndrie"));
  const line = await guest.get(`/raw/${wide.key}?lines=2`);
  expect(line).toServe(Buffer.from("上 twee\r\n", "utf16le"));
  expect(line.headers["content-type"]).toBe("text/plain; charset=utf-16le");
  expect(await guest.get(`/raw/${wide.key}?grep=ÉÉN`)).toServe("1:één\r\n");

  const japanese = Buffer.concat([Buffer.from("hello\n"), shiftJis]);
  const { key } = await guest.upload(japanese, "?charset=shift_jis");
  expect(await guest.get(`/raw/${key}?tail=1`)).toServe(shiftJis);
  const match = await guest.get(`/raw/${key}?grep=にち`);
  expect(match).toServe("2:こんにちは\n");
  expect(match.headers["content-type"]).toBe("text/plain; charset=utf-8");
});

test("of several files, a link names one or gets each under its name", async ({ guest }) => {
  const { key } = await guest.create({ files: FILES });
  expect(await guest.get(`/raw/${key}?lines=1`)).toServe("Built on Tuesday.\n");
  expect(await guest.get(`/raw/${key}/build.log?lines=1`)).toServe("$ make\n");
  expect(await guest.get(`/${key}?lines=1`, asShell)).toServe(
    "==> notes.txt <==\nBuilt on Tuesday.\n\n==> build.log <==\n$ make\n",
  );
  expect(await guest.get(`/${key}?grep=$ make`, asShell)).toServe("==> build.log <==\n1:$ make\n");
});

test("a failure is found in any file, and is cached until its paste goes", async ({ guest }) => {
  const paste = await guest.create({ files: FILES });
  const paths = [`/api/v1/pastes/${paste.key}/failures`, `/raw/${paste.key}?errors`] as const;

  const [likeliest] = (await guest.get(paths[0])).json.items;
  expect(likeliest).toEqual({
    file: 1,
    line: 4,
    first_line: expect.any(Number),
    last_line: expect.any(Number),
    summary: expect.stringContaining("'count' undeclared"),
  });
  const { text } = await guest.get(paths[1]);
  expect(text).toMatch(/^==> build.log <==\n/);
  expect(text).toContain(`\n4:${CAUSE}\n`);
  expect(await guest.get(`/${paste.key}?errors`, asShell)).toServe(text);
  expect(await guest.get(`/raw/${paste.key}/notes.txt?errors`)).toServe("");

  for (const path of [...paths, `${paths[1]}&a`])
    expect((await guest.get(path)).headers["x-cache"]).toBe("HIT");
  for (const path of [`${paths[0]}?a`, `${paths[1]}&charset=gbk`])
    expect((await guest.get(path)).headers["cache-control"]).toContain("no-store");
  await guest.delete(paste);
  for (const path of paths) expect(await guest.get(path)).toHaveStatus(404);

  const prose = await guest.create({ content: FILES[0]!.content });
  expect(await guest.get(`/api/v1/pastes/${prose.key}/failures`)).toServe('{"items":[]}');
});

test("a bad or conflicting value is a 400, and no excerpt uses a reading", async ({ guest }) => {
  const paste = await guest.create({ content: "once\n", burn_after_reading: true });
  const ask = (query: string) => guest.get(`/${paste.key}?${query}`, asShell);
  for (const [cause, queries] of [
    [/lines must be like 10-20/, ["lines=", "lines=0-3", "lines=20-10", "lines=-5", "lines=1,2"]],
    [/tail must be/, ["tail", "tail=0", "tail=-1", "tail=1e3", "tail=1.5", "tail=all"]],
    [/text to grep for/, ["grep=", "grep=a%0Ab", `grep=${"a".repeat(501)}`, "context=3"]],
    [/context must be/, ["grep=a&context=", "grep=a&context=-1", "grep=a&context=1001"]],
    [/takes no value/, ["errors=0"]],
    [/only one of/, ["lines=1-2&tail=3", "grep=a&errors"]],
    [/only once/, ["grep=a&grep=b"]],
  ] as const) {
    for (const query of queries) expect(await ask(query), query).toBeErrorLine(400, cause);
  }
  for (const query of ["lines=1", "tail=1", "grep=once", "errors"])
    expect(await ask(query), query).toBeErrorLine(428);
  expect(await guest.raw(paste, asShell)).toServe("once\n");
});

test("many at once are all answered, and one that would swell is refused", async ({ site }) => {
  const visitor = site.visitor();
  const { token } = await newMember(site, "paid");
  const { json } = await visitor.tryCreate({ content: "a\n".repeat(2_500_000) }, bearer(token));
  const ask = (query: string) => visitor.get(`/raw/${json.paste_id}?${query}`);

  const swollen = ask("grep=a");
  const lines = Array.from({ length: 12 }, (_, index) => ask(`lines=${2_000_000 + index}`));
  for (const reply of await Promise.all(lines)) expect(reply).toServe("a\n");
  expect(await swollen).toBeErrorLine(400, /Ask for fewer lines/);
});

test("offcut get prints a part of a paste", async ({ shell, guest }) => {
  const { key } = await guest.create({ files: FILES, password: "open sesame" });
  const get = `OFFCUT_PASSWORD='open sesame' offcut get ${key}`;
  expect(await shell.output(`${get} build.log --lines 1-2`)).toBe("$ make\ncc -c src/errors.c");
  expect(await shell.output(`${get} --grep '-C SRC/main' --context 0`)).toBe(
    "==> build.log <==\n3:cc -c src/main.c",
  );
  expect(await shell.output(`${get} --errors`)).toContain(`4:${CAUSE}`);
  expectFailure(await shell.run(`${get} --tail many`), 2, "must be a whole number");

  const wide = await guest.upload(utf16("één\n\x1b]0;title\x07twéé\n"));
  const { screen } = await shell.onTerminal(`offcut get ${wide.key} --tail 1`);
  expect(screen).toContain("twéé");
  expect(screen).not.toMatch(/één|title/);

  const burn = await guest.create({ content: "once\n", burn_after_reading: true });
  expectFailure(await shell.run(`offcut get ${burn.key} --tail 1`), 2, "No reading was used");
  expect(await shell.output(`offcut get ${burn.key}`)).toBe("once");
});

test("offcut get prints a part behind a cache that offers ranges, as Varnish does", async ({
  shell,
  guest,
  listen,
}) => {
  const { key } = await guest.create({ content: "one\ntwo\n" });
  const cache = await listen(async ({ url = "" }, response) => {
    const { headers, bytes } = await guest.get(url, asShell);
    response.writeHead(200, { ...headers, "accept-ranges": "bytes" }).end(bytes);
  });
  expect(await shell.output(`offcut get ${cache.url}/${key} --tail 1`)).toBe("two");
});

test("offcut get does not pass off an older server's whole text as a part", async ({
  shell,
  guest,
  listen,
}) => {
  const paste = await guest.create();
  const older = await listen(async ({ url = "" }, response) => {
    const { headers, bytes } = await guest.get(url.replace(/\?.*/, ""), asShell);
    response.writeHead(200, headers).end(bytes);
  });
  expectFailure(await shell.run(`offcut get ${older.url}/${paste.key} --tail 1`), 3, "too old");
});
