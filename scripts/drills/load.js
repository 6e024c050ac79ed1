import { randomInt } from "node:crypto";
import { isGone, isProtected, mustBeServed } from "./ledger.js";
import { KINDS } from "./visitors.js";

const POPULAR_PASTES = 5;

/**
 * Sends each kind of request at its own steady rate, however slow the answers, so that a stall
 * cannot hide failures by thinning the load. Returns a function that stops it.
 */
export function startLoad(visitors, ledger) {
  const live = (test) => ledger.pastes.filter((paste) => mustBeServed(paste) && test(paste));
  const ofKind = (...kinds) => live(({ kind }) => kinds.includes(kind));
  const open = () => live((paste) => !isProtected(paste));
  const withOneOf = (pastes, act) => pastes.length > 0 && act(pastes[randomInt(pastes.length)]);
  // The first pastes of each kind stay, so that an outage leaves some to view.
  const removable = (...kinds) => kinds.flatMap((kind) => ofKind(kind).slice(2));
  const { create, viewText, viewPage, raceToBurn, remove, lookFor } = visitors;
  let created = 0;

  const perSecond = [
    [4, () => create(KINDS[created++ % KINDS.length])],
    [12, () => withOneOf(open().slice(0, POPULAR_PASTES), viewText)],
    [5, () => withOneOf(open(), (paste) => viewText(paste, { pastCaches: true }))],
    [2, () => withOneOf(open(), viewPage)],
    [2, () => withOneOf(ofKind("private"), viewText)],
    [1, () => withOneOf(ofKind("password"), viewText)],
    [0.5, () => withOneOf(ofKind("burn"), raceToBurn)],
    [0.5, () => withOneOf(removable("unlisted", "private"), (paste) => remove(paste, "delete"))],
    [0.25, () => withOneOf(removable("public"), (paste) => remove(paste, "takedown"))],
    [2, () => withOneOf(ledger.pastes.filter(isGone), lookFor)],
  ];

  const underWay = [];
  const timers = perSecond.map(([rate, act]) =>
    setInterval(() => underWay.push(act()), 1000 / rate),
  );
  return async () => {
    for (const timer of timers) clearInterval(timer);
    await Promise.all(underWay);
  };
}
