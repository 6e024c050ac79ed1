/**
 * What the site acknowledged, and what it did afterwards. A paste is in one of three states: it
 * must be served, it must be gone (since `goneAt`), or a lost answer has left it in doubt.
 */
export class Ledger {
  pastes = [];
  creates = [];
  views = [];

  recordCreate(reply, draft) {
    const outcome = outcomeOfCreate(reply);
    this.creates.push({ at: Date.now(), status: reply.status, outcome });
    if (outcome !== "acknowledged") return;
    const created = JSON.parse(reply.body);
    this.pastes.push({
      ...draft,
      key: created.paste_id,
      deleteToken: created.delete_token,
      goneAt: Date.parse(created.expires_at),
      timesShown: 0,
      lateByMs: 0,
    });
  }

  /** Call before a delete, takedown or reveal is sent: from then on, it may have happened. */
  beginRemoval(paste) {
    paste.inDoubt = true;
  }

  confirmRemoval(paste, how) {
    Object.assign(paste, { inDoubt: false, removedBy: how, goneAt: Date.now() });
  }

  /** A request by someone who may read the paste. Tells whether the text was given. */
  recordView(paste, reply, isShown) {
    const { sentAt, status, headers } = reply;
    if (mustBeServed(paste)) {
      this.views.push({ at: sentAt, status, isShown, isHit: headers.get("x-cache") === "HIT" });
      if (!isShown && [200, 404, 410, 451].includes(status)) paste.isLost = true;
    }
    if (!isShown) return false;
    paste.timesShown += 1;
    paste.lateByMs = Math.max(paste.lateByMs, sentAt - paste.goneAt);
    if (isProtected(paste) && isCacheable(headers)) paste.isInCache = true;
    return true;
  }
}

function outcomeOfCreate({ status, headers }) {
  if (status === 201) return "acknowledged";
  if (status === 503 && headers.has("retry-after")) return "refused";
  // A proxy's word, or nobody's, does not tell whether the paste was made.
  return [0, 502, 504].includes(status) ? "unknown" : "wrong";
}

const isCacheable = (headers) =>
  headers.get("x-cache") === "HIT" || !headers.get("cache-control")?.includes("no-store");

export const isProtected = ({ kind }) => ["private", "password", "burn"].includes(kind);
export const isGone = (paste) => Date.now() >= paste.goneAt;
export const mustBeServed = (paste) => !paste.inDoubt && !isGone(paste);
