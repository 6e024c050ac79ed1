// Who may do what, written apart from the product's own rules.
import type { Route } from "./routes";

export type Kind = {
  audience: "public" | "unlisted" | "private" | "members" | "team";
  gate?: "password" | "burn";
  state?: "live" | "burned" | "hidden" | "deleted";
  /** Its author has left its team. */
  leftBehind?: true;
  /** It was public at first, and has been in the cache. */
  wasPublic?: true;
  encrypted?: true;
};

export type Reader = {
  sends?: Route["accepts"][number];
  /** Absent for whoever has no account. */
  is?: "author" | "teammate" | "member" | "admin" | "disabled";
  scope?: "create" | "read";
  /** Of an encrypted paste's key. */
  proof?: "right" | "wrong";
};

/** A number is the status of a refusal. "refused" leaves the status to the route. */
export type Verdict = "granted" | "refused" | number;

const READS = new Set<Route["gives"]>(["text", "burning", "details", "embed"]);

export const isReading = ({ gives }: Route): boolean => READS.has(gives);

/** What a reader is to this route and this paste. */
export function standingOf(route: Route, kind: Kind, reader: Reader, isClosed: boolean) {
  const accepts = isClosed && route.isEditor ? ["cookie"] : route.accepts;
  const { sends, is, scope }: Reader = accepts.includes(reader.sends) ? reader : {};
  const inScope = !scope || (scope === "read" && (isReading(route) || route.onlyReads === true));
  const isMember = is !== undefined && is !== "disabled" && inScope;
  // An embed ignores a token that is no good, and gives nobody more than a stranger.
  const isEmbed = route.gives === "embed";
  const who = isMember && !isEmbed ? is : undefined;

  const wrote = who === "author" && !kind.leftBehind;
  const inTeam = who === "teammate" && kind.audience === "team";
  const holdsToken = sends === "delete token" && !kind.leftBehind;
  const isShared = !["private", "team"].includes(kind.audience);
  const isShutOut = isClosed && !isMember;
  const isAudience = isShared && (kind.audience !== "members" || who !== undefined);
  return {
    who,
    scope,
    isShared,
    isShutOut,
    holdsToken,
    proof: reader.proof,
    hasPassword: sends === "password",
    hasBadToken: !isEmbed && is === "disabled" && sends === "token",
    isOutOfScope: !isEmbed && !inScope,
    knows: !isShutOut && kind.state !== "deleted" && (wrote || inTeam || isAudience),
    edits: wrote || (inTeam && !kind.gate && (kind.state !== "hidden" || kind.leftBehind === true)),
    keeps: wrote || holdsToken || (inTeam && kind.leftBehind === true),
  };
}

export type Standing = ReturnType<typeof standingOf>;

function verdictOnReading(route: Route, kind: Kind, standing: Standing): Verdict {
  const { who, knows, edits, isShutOut, holdsToken, hasPassword, scope, proof } = standing;
  // The holder of the delete token is told why their paste is hidden.
  if (holdsToken && kind.state === "hidden") return 451;
  if (isShutOut || (route.needsAccount && !who)) return 401;
  if (!knows) return 404;
  if (kind.state === "burned") return 410;
  const needsText = kind.encrypted && route.gives !== "details" && !route.ifEncrypted;
  if (edits) return needsText ? 409 : "granted";
  if (kind.state === "hidden") return 451;
  if (kind.gate === "password" && !hasPassword) return 401;
  if (needsText) return 409;
  if (kind.gate !== "burn" || route.gives === "details") return "granted";
  if (route.gives !== "burning") return 428;
  if (kind.encrypted && proof !== "right") return proof ? 403 : 428;
  return scope ? 403 : "granted";
}

function isAllowed(route: Route, kind: Kind, standing: Standing): boolean {
  const { who, knows, edits, keeps, isShared } = standing;
  if (kind.state === "deleted") return false;
  if (route.gives === "removal") return keeps;
  if (kind.state === "burned") return false;
  switch (route.gives) {
    case "copy":
      return verdictOnReading(route, kind, standing) === "granted";
    case "report":
      return knows && isShared;
    case "editing":
      return edits;
    case "writing":
      return keeps && !kind.leftBehind && kind.state === "live";
    case "appeal":
      return keeps && isShared && kind.state === "hidden";
    default:
      return who === "admin" && isShared;
  }
}

export function verdictOf(route: Route, kind: Kind, standing: Standing): Verdict {
  // Where a delete token counts, a token that is no member's is taken for a wrong one of those.
  if (standing.hasBadToken)
    return isReading(route) && !route.accepts.includes("delete token") ? 401 : "refused";
  if (standing.isOutOfScope) return 403;
  if (isReading(route)) return verdictOnReading(route, kind, standing);
  return isAllowed(route, kind, standing) ? "granted" : "refused";
}
