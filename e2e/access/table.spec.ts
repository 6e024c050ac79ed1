import { linker, TARGET } from "../support/linker";
import type { Reply } from "../support/reply";
import { unusedKey } from "../support/samples";
import type { Site } from "../support/site";
import { expect, test } from "../support/test";
import { asShell, type Paste } from "../support/visitor";
import { AGE_FILE, foundCompany, KINDS, type Person, TEXT, TITLE } from "./company";
import { FOR_ANYONE, NOT_FOR_STRANGERS, ON_OTHER_TERMS, requestsOf } from "./keyless";
import { type Route, ROUTES } from "./routes";
import { isReading, type Kind, standingOf, type Verdict, verdictOf } from "./rules";

const OPEN = { RATE_LIMITS: "off", SIGN_UP: "off" };
const CLOSED = { ...OPEN, READERS: "members" };

/** What could tell two answers apart, less what differs between any two. */
const fingerprint = ({ status, headers, text }: Reply, key: string): string =>
  JSON.stringify([status, Object.keys(headers).toSorted(), headers.location, text])
    .replaceAll(key, "KEY")
    .replace(/<script.*?<\/script>|[\w+/-]{21,}=*/gs, "");

const sendsToSignIn = ({ status, headers }: Reply): boolean =>
  status === 303 && headers.location.startsWith("/sign-in?next=");

/**
 * The author tries every route in both ways, and so shows which of them it ignores. Anyone else needs
 * only one way: where a route heeds both, they take turns.
 */
function isWorthTrying({ accepts }: Route, { sends, is, scope }: Person, turn: number): boolean {
  if (!sends || (is === "author" && !scope)) return true;
  const ways = accepts.filter((way) => way === "token" || way === "cookie");
  return is && !scope ? sends === ways[turn % ways.length] : accepts.includes(sends);
}

/** Where members fare as they do in another part of the table, a third of them try each case. */
function sitsOut({ is, scope }: Person, place: number, turn: number): boolean {
  const isColleague = is && is !== "disabled" && scope !== "create" && (is !== "author" || scope);
  return Boolean(isColleague) && (Math.floor(place / 2) + Math.floor(turn / 2)) % 3 !== 0;
}

function faultInGrant(route: Route, kind: Kind, { status, text }: Reply): string | undefined {
  if (route.gives === "moderation" && kind.gate && text.includes(TEXT)) return "read past its gate";
  // The editor's form is of revision 1, and only an editor is told of a later one.
  if (kind.wasPublic && route.gives === "editing" && status === 409) return undefined;
  if (status >= 300) return "refused";
  if (kind.encrypted)
    return route.ifEncrypted === "age file" && !AGE_FILE.test(text) ? "not shown" : undefined;
  const wanted = route.gives === "details" ? TITLE : TEXT;
  return isReading(route) && !text.includes(wanted) ? "not shown" : undefined;
}

function faultInRefusal(route: Route, verdict: Verdict, reply: Reply): string | undefined {
  const { status, headers, text } = reply;
  if (text.includes(TEXT) || text.includes(TITLE) || AGE_FILE.test(text)) return "leaked";
  if (route.statusless) return undefined;
  if (verdict === "refused") return status < 300 ? "allowed" : undefined;
  const isRevealPage = verdict === 428 && headers["content-type"]?.includes("html");
  const isRight =
    status === (isRevealPage ? 200 : verdict) || (verdict === 401 && sendsToSignIn(reply));
  return isRight ? undefined : `not ${verdict}`;
}

async function faultsOf(site: Site, isClosed: boolean): Promise<string[]> {
  const { visitor, people, make, isBurned } = await foundCompany(site);
  const faults: string[] = [];

  const ask = (route: Route, person: Person, paste: Paste): Promise<Reply> =>
    visitor.send(
      route.method ?? "GET",
      route.path.replace("KEY", paste.key),
      { ...route.headers, ...person.headers(paste) },
      route.body?.replace("KEY", paste.key),
    );

  const nothing = { key: unusedKey(), deleteToken: "the-token-of-no-paste" };
  const absences = new Map<string, Promise<Reply>>();
  async function tellsThatItExists(route: Route, person: Person, id: string, seen: string) {
    if (!absences.has(id)) absences.set(id, ask(route, person, nothing));
    return seen !== fingerprint(await absences.get(id), nothing.key);
  }

  async function tryKind([kindName, kind]: [string, Kind], turn: number): Promise<void> {
    let paste = await make(kind);
    for (const [routeName, route] of Object.entries(ROUTES)) {
      turn++;
      for (const [place, [personName, person]] of Object.entries(people).entries()) {
        if (!isWorthTrying(route, person, turn)) continue;
        if (person.proof && !kind.encrypted) continue;
        if ((isClosed || route.isAlias || kind.encrypted) && sitsOut(person, place, turn)) continue;
        const reply = await ask(route, person, paste);
        const standing = standingOf(route, kind, person, isClosed);
        const verdict = verdictOf(route, kind, standing);
        const isGranted = verdict === "granted";
        const id = `${routeName}, ${personName}`;
        const note = (fault?: string | false) =>
          fault && faults.push(`${kindName}: ${id}: ${fault} (${reply.status})`);

        note(isGranted ? faultInGrant(route, kind, reply) : faultInRefusal(route, verdict, reply));

        const isOpenToAll = ["public", "unlisted"].includes(kind.audience) && !kind.gate;
        const mayBeKept = !isClosed && isOpenToAll && (kind.state ?? "live") === "live";
        if (!mayBeKept && reply.status !== 307)
          note(!reply.headers["cache-control"]?.includes("no-store") && "cacheable");

        if (!standing.knows && !standing.keeps) {
          const seen = fingerprint(reply, paste.key);
          note((await tellsThatItExists(route, person, id, seen)) && "unlike an unused key");
        }

        const isSpoilt = isGranted && route.spoils;
        const canBurn = kind.gate === "burn" && !kind.state && !isSpoilt;
        const burns = canBurn && isGranted && route.gives === "burning" && !standing.edits;
        if (canBurn) note((await isBurned(paste)) !== burns && (burns ? "not burned" : "burned"));
        if (burns || isSpoilt) paste = await make(kind);
      }
    }
  }

  await Promise.all(Object.entries(KINDS).map(tryKind));
  return faults;
}

for (const [name, settings] of Object.entries({ open: OPEN, closed: CLOSED })) {
  test(`every route, with every kind of paste, for every kind of reader: ${name} site`, async ({
    startSite,
  }) => {
    test.slow();
    expect(await faultsOf(await startSite(settings), settings === CLOSED)).toEqual([]);
  });
}

test("no other route of a closed site gives a stranger anything", async ({ startSite }) => {
  const site = await startSite(CLOSED);
  const member = await linker(site);
  const { key } = await member.create({ content: TEXT, title: TITLE, visibility: "public" });
  const code = await member.shorten();
  await expect
    .poll(async () => (await member.visitor.get("/recent", member.auth)).text)
    .toContain(key);
  const stranger = site.visitor();

  const faults: string[] = [];
  for (const lines of [FOR_ANYONE, ON_OTHER_TERMS, NOT_FOR_STRANGERS]) {
    for (const { method, path } of requestsOf(lines)) {
      const body = ["POST", "PUT", "PATCH"].includes(method) ? "{}" : undefined;
      const url = path.replace("KEY", key).replace("CODE", code);
      const secrets = [TEXT, TITLE, TARGET, ...(url.includes(key) ? [] : [key])];
      const asked = [{}, asShell].map((client) => stranger.send(method, url, client, body));
      for (const { status, headers, text } of await Promise.all(asked)) {
        const leaks = secrets.some((secret) => `${headers.location} ${text}`.includes(secret));
        const isAnswered = status < 300;
        if (leaks || (lines !== ON_OTHER_TERMS && isAnswered !== (lines === FOR_ANYONE)))
          faults.push(`${method} ${path}: ${leaks ? "leaked" : status}`);
      }
    }
  }
  expect(faults).toEqual([]);
});
