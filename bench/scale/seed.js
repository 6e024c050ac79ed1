// The real pastes of a site, which the product itself makes. The filler takes its shapes from them.
import { inParallel } from "../client.js";
import { sampleText } from "../sample-text.js";

export const GUEST = { network: "192.0.2.1" };
const LINKS = 20;
const DEEP_PAGE_FROM_END = 90;

export const draftOf = (seed, changes = {}) => ({
  files: [{ content: `marker${seed} ${sampleText(seed)}` }],
  title: "Deploy log",
  visibility: "unlisted",
  ttlSeconds: 365 * 24 * 60 * 60,
  burnAfterReading: false,
  ...changes,
});

export function accepted(outcome) {
  if ("refused" in outcome) throw new Error(`Refused: ${outcome.refused}`);
  return outcome;
}

/** Guests' pastes, and a heavy member whose few links are older than all their pastes. */
export async function seed(product, { guests, owned }) {
  const { db } = product.platformSlot.current;
  const member = await db.user.create({ data: { email: "heavy@example.com", plan: "paid" } });
  const heavy = { ...GUEST, member };
  const create = async (...args) => accepted(await product.createPaste(...args));

  const target = "https://example.com/";
  const link = draftOf(0, { title: target, files: [{ content: target }] });
  await inParallel(LINKS, 8, (n) => create(link, heavy, { keys: [`s/link${n}`] }));
  const [keys, own] = [[], []];
  await inParallel(owned, 32, async (n) => own.push(await create(draftOf(n), heavy)));
  await inParallel(guests, 32, async (n) => keys.push((await create(draftOf(n), GUEST)).key));
  await db.revision.updateMany({ data: { scanDueAt: null } });
  while (await product.indexPastes(32));
  const { createdAt, key } = own[DEEP_PAGE_FROM_END];
  return { heavy, keys, deepCursor: { rank: createdAt.getTime(), key } };
}
