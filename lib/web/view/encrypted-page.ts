import type { HeaderSource } from "@/lib/http/client";
import type { Refusal } from "@/lib/http/problems";
import { admit } from "@/lib/pastes/access";
import type { Reader } from "@/lib/pastes/actor";
import { needsAccount, visibilityOf } from "@/lib/pastes/audience";
import { isSiteClosed } from "@/lib/pastes/closed-site";
import { detailsWithoutText } from "@/lib/pastes/details";
import { keyOf } from "@/lib/pastes/key";
import { lookUp } from "@/lib/pastes/look-up";
import { owns } from "@/lib/pastes/rights";
import type { PageOutcome } from "@/lib/web/handoff";
import { countOpening } from "@/lib/web/visits";
import { nearbyFirst } from "./nearby-first";
import { readerOf } from "./open-request";
import { detailsViewOf, type OutcomeView, refusalViewOf } from "./paste-view";

/** What the page of an encrypted paste starts from. The browser fetches the age file for itself. */
export type EncryptedArrival = {
  view: OutcomeView;
  /** The start of the hash of its key's proof. It tells another paste's key from its own. */
  fingerprint: string;
  /** Whether a terminal needs this reader's token to get as far. */
  needsToken: boolean;
  /** Also for its owner, who is not stopped. */
  gated: boolean;
  hidden?: boolean;
};

const FINGERPRINT_BYTES = 8;

/** Whether `openPaste` stopped at an encrypted paste, or at its password. */
export const foundEncrypted = (outcome: PageOutcome): outcome is Refusal =>
  "refused" in outcome &&
  (outcome.refused === "encrypted" || ("gate" in outcome && outcome.gate.encrypted === true));

type Approach = { headers: HeaderSource; segment: string; isVisit?: boolean };

/** `stop` is the refusal that `foundEncrypted`. */
export async function arriveAtEncrypted(
  stop: Refusal,
  approach: Approach,
): Promise<EncryptedArrival | Refusal> {
  const nearby = await nearbyFirst(approach.headers, (actor) => arriveAs(actor, stop, approach));
  if (nearby) return nearby;
  const reader = await readerOf(approach.headers);
  return "refused" in reader ? reader : arriveAs(reader, stop, approach);
}

async function arriveAs(
  reader: Reader,
  stop: Refusal,
  { headers, segment, isVisit }: Approach,
): Promise<EncryptedArrival | Refusal> {
  const isLocked = stop.refused !== "encrypted";
  const row = await (isLocked ? lookUp : admit)(keyOf(segment), reader);
  if ("refused" in row) return row;
  const fingerprint = Buffer.from(row.keyProofHash ?? []).toString("hex", 0, FINGERPRINT_BYTES);
  const needsToken = isSiteClosed() || needsAccount(visibilityOf(row));
  const atGate = (refusal: Refusal): EncryptedArrival => ({
    fingerprint,
    needsToken,
    gated: true,
    view: refusalViewOf(refusal),
  });
  if (isLocked) return atGate(stop);

  const details = detailsWithoutText(row);
  const { gate, gated, hidden } = details;
  if (gated && !owns(reader, row)) return atGate({ refused: "reveal_required", gate });
  if (isVisit) countOpening(details, headers);
  const view = detailsViewOf({ ...details, usedReading: false });
  return { fingerprint, needsToken: needsToken || gated, gated, hidden, view };
}
