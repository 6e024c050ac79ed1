// Judges a ledger. Each verdict is `{ promise, kept, evidence }`; none is kept for lack of cases.
import { isGone, isProtected } from "./ledger.js";

export const PROMISED_MS = 60_000;
export const PROMISED_SHARE = 0.999;

export const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  const parts = Object.entries(counts).map(([value, count]) => `${value} ${count}`);
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

export function never(promise, cases, isBreach, detail = "") {
  const breaches = cases.filter(isBreach).length;
  const evidence = `${breaches} of ${cases.length}${detail}`;
  return { promise, kept: cases.length > 0 && breaches === 0, evidence };
}

export function judgeLedger({ pastes, creates }) {
  const burns = pastes.filter(({ kind, timesShown }) => kind === "burn" && timesShown > 0);
  const gone = pastes.filter((paste) => isGone(paste) && paste.kind !== "burn");
  const latest = Math.max(0, ...gone.map(({ lateByMs }) => lateByMs));
  const inRedis = pastes.filter(({ isInRedis }) => isInRedis).length;
  const inDoubt = pastes.filter((paste) => paste.inDoubt).length;
  return [
    never(
      "No acknowledged paste lost",
      pastes,
      ({ isLost }) => isLost,
      `; ${inDoubt} in doubt after a removal that failed`,
    ),
    never("No burn shown twice", burns, ({ timesShown }) => timesShown > 1),
    never(
      "Nothing deleted, expired or hidden served after 60 s",
      gone,
      ({ lateByMs }) => lateByMs > PROMISED_MS,
      `${tally(gone.map(({ removedBy }) => removedBy ?? "expiry"))}; latest seen ${seconds(latest)}`,
    ),
    never(
      "No protected paste in a cache",
      pastes.filter(isProtected),
      ({ isInCache, isInRedis }) => isInCache || isInRedis,
      `; Redis holds ${inRedis} pastes in all`,
    ),
    never(
      "No paste key in a log",
      pastes,
      ({ loggedIn }) => loggedIn,
      tally(pastes.flatMap(({ loggedIn }) => loggedIn ?? [])),
    ),
    never(
      "No create refused but by 503 with Retry-After",
      creates,
      ({ outcome }) => outcome === "wrong",
      tally(creates.map(({ outcome, status }) => (outcome === "wrong" ? `${status}:` : outcome))),
    ),
  ];
}

/** Views are judged while the part is down, and creates until `to`, when it has rejoined. */
export function judgeFault({ views, creates }, { name, keepsViews, from, mendedAt, to }) {
  const during = views.filter(({ at }) => at >= from && at <= mendedAt);
  const failures = during.filter(({ isShown }) => !isShown).map(({ status }) => `${status}:`);
  const answered = during.length - failures.length;
  const hits = during.filter(({ isHit }) => isHit).length;

  const acknowledged = creates.filter(({ outcome }) => outcome === "acknowledged");
  const times = [
    from,
    ...acknowledged.map(({ at }) => at).filter((at) => at > from && at < to),
    to,
  ];
  const pause = Math.max(...times.slice(1).map((at, index) => at - times[index]));

  return [
    {
      promise: `${name}: ${keepsViews ? "99.9% of views" : "some views"} answered`,
      kept: keepsViews ? answered / during.length >= PROMISED_SHARE : answered > 0,
      evidence: `${answered} of ${during.length}, ${hits} from a cache${tally(failures)}`,
    },
    {
      promise: `${name}: creates back within 60 s`,
      kept: times.length > 2 && pause <= PROMISED_MS,
      evidence: `longest pause ${seconds(pause)}`,
    },
  ];
}
