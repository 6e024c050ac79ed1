import { readdirSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { bech32 } from "@scure/base";
import { unzipSync } from "fflate";
import { Shell, test } from "./support/client";
import { editor, storedText } from "./support/editor-page";
import { newMember, signIn } from "./support/members";
import { line, reader } from "./support/pages";
import { actions } from "./support/reader-actions";
import { expect } from "./support/test";
import { bearer } from "./support/visitor";

const hidden = {
  text: "zq7TextThatOnlyTheKeyOpens",
  edited: "zq7TextOfTheLaterRevision",
  title: "zq7TitleThatOnlyTheKeyOpens",
  name: "zq7NameThatOnlyTheKeyOpens",
};

/** A plain paste goes the same way, to show that the search would find one. */
const plain = { text: "zq7TextOfThePlainPaste", title: "zq7TitleOfThePlainPaste" };

/** The ways in which these bytes could be written down. Base64 has three, by where they start. */
function spellings(value: string | Uint8Array): (string | Buffer)[] {
  const bytes = Buffer.from(value);
  const inBase64 = [0, 1, 2].map((skip) => bytes.subarray(skip).toString("base64").slice(0, -4));
  const asText =
    typeof value === "string" ? [value.toLowerCase(), Buffer.from(value, "utf16le")] : [];
  return [bytes, bytes.toString("hex"), ...inBase64, ...asText];
}

const holds = (places: Buffer[], value: string | Uint8Array): boolean =>
  spellings(value).some((spelling) => places.some((place) => place.includes(spelling)));

const filesIn = (folder: string): Buffer[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name)));

const secretOf = (link: string): string => /k=(\w{59})/.exec(link)?.[1] ?? `no key in ${link}`;

test("no request, log line, row or object of a round trip holds the text, the title or the key @services", async ({
  startSite,
  listen,
  page,
}) => {
  test.slow();
  const site = await startSite({ LOG_LEVEL: "debug" });
  const traffic: Buffer[] = [];
  const { url } = await listen(async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    traffic.push(
      Buffer.from([incoming.url, ...incoming.rawHeaders].join("\n")),
      headers["content-encoding"] === "gzip" ? gunzipSync(body) : body,
    );
    request(site.url + incoming.url, { method, headers: { ...headers, "accept-encoding": "" } })
      .on("error", () => outgoing.destroy())
      .on("response", (answer) => {
        const pieces: Buffer[] = [Buffer.from(answer.rawHeaders.join("\n"))];
        answer.on("data", (piece) => pieces.push(piece));
        answer.on("end", () => traffic.push(Buffer.concat(pieces)));
        answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
      })
      .end(body);
  });
  const member = await newMember(site);
  const author = new Shell(url);
  const stranger = new Shell(url);
  author.env.OFFCUT_TOKEN = member.token;
  const form = editor(page);
  // A request that went round the recorder would not be searched.
  const asked = new Set<string>();
  page.context().on("request", (each) => asked.add(new URL(each.url()).origin));

  // The browser writes, edits and forks, and the client reads.
  await signIn(page, member, { url });
  await form.open(url);
  await form.encrypt.check();
  await form.title.fill(hidden.title);
  await form.fileName.fill(`${hidden.name}.py`);
  await form.text.fill(`first = 1\nsecond = "${hidden.text}"\n`);
  await form.create.click();
  await expect(line(page, 2)).toContainText(hidden.text);
  const typed = page.url();
  await line(page, 2).locator("[data-number]").click();
  await reader(page).find(hidden.text);
  await page.reload();
  await page.getByRole("link", { name: "Edit" }).click();
  await expect(form.text).toHoldText(`first = 1\nsecond = "${hidden.text}"\n`);
  await form.text.fill(hidden.edited);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(line(page, 1)).toContainText(hidden.edited);
  expect(await stranger.output(`offcut get '${typed}'`)).toBe(hidden.edited);
  await actions(page).choose("Fork");
  await expect(form.text).toHoldText(hidden.edited);
  await form.create.click();
  await page.waitForURL(/\/\w{10}#k=/);
  await expect(line(page, 1)).toContainText(hidden.edited);
  const forked = page.url();
  const short = await author.output(`offcut shorten '${forked}'`);

  // The client writes, and a signed-out browser reads through a password and a burn.
  author.write(`${hidden.name}.txt`, hidden.text);
  const create = `offcut --encrypt --title ${hidden.title} --burn --password ${hidden.name}.txt`;
  author.env.OFFCUT_PASSWORD = "open sesame";
  const sent = await author.output(create);
  const cookies = Buffer.from(JSON.stringify(await page.context().cookies()));
  await page.context().clearCookies();
  await page.goto(short);
  await expect(line(page, 1)).toContainText(hidden.edited);
  await page.goto(sent);
  await reader(page).password.fill("open sesame");
  await reader(page).reveal.click();
  await expect(page.getByRole("heading", { name: hidden.title })).toBeVisible();
  expect(await reader(page).texts()).toEqual([hidden.text]);

  const made = JSON.parse(await author.output(`offcut --json --title ${plain.title}`, plain.text));
  // Objects are sealed, so the export stands for all that the operator can get out of them.
  const exported = await site.visitor().get("/api/v1/account/export", bearer(member.token));
  const unsealed = Object.values(unzipSync(exported.bytes)).map((bytes) => Buffer.from(bytes));
  const inBrowser = Buffer.from(await storedText(page));
  rmSync(join(author.home, `${hidden.name}.txt`));
  const inHomes = [author, stranger].flatMap(({ home }) => filesIn(home));
  await site.stop();
  const stored: Buffer[] = [];
  for await (const bytes of site.storage.contents()) stored.push(bytes);
  for (const { home } of [author, stranger]) rmSync(home, { recursive: true });

  const secrets = [typed, forked, sent].map(secretOf);
  expect(new Set(secrets).size).toBe(3);
  const scalars = secrets.map((secret) => bech32.decodeToBytes(`AGE-SECRET-KEY-${secret}`).bytes);
  const places = {
    traffic,
    log: [Buffer.from(site.log)],
    stored,
    unsealed,
    kept: [inBrowser, cookies, ...inHomes],
  };
  const placesOf = (value: string | Uint8Array) =>
    Object.keys(places).filter((place) => holds(places[place], value));
  for (const value of [...Object.values(hidden), ...secrets, ...scalars])
    expect.soft(placesOf(value), String(value)).toEqual([]);
  expect(placesOf(plain.text)).toEqual(["traffic", "unsealed"]);
  expect(placesOf(plain.title)).toEqual(["traffic", "stored", "unsealed"]);
  expect(placesOf(made.delete_token)).toContain("kept");
  expect([...asked]).toEqual([url]);
  expect(site.log).toContain('"/raw/');
});
