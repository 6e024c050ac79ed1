import { Prisma } from "@/lib/generated/prisma/client";
import { platform } from "@/lib/platform/platform";
import { hashToken } from "@/lib/platform/token";
import { hashNarrowToken } from "./api-tokens";
import type { Member } from "./member";
import { type OutOfScope, outOfScope, type Scope } from "./scopes";

/** Last use is noted this coarsely, so that reading is seldom a write. */
const USE_PRECISION_MS = 60_000;

const MEMBER = Prisma.sql`u.id, u.email, u.name, u.plan,
  ARRAY(SELECT "teamId"::text FROM "TeamMember" WHERE "userId" = u.id) AS "teamIds"`;

export type Need = Scope | "any";

/** The nearest database may not know of a revocation yet, so its answer must open nothing. */
type Source = "forRights" | "nearest";

type Holder = Member & { credentialId: string; lastUsedAt: Date | null; scope?: Scope };

function admitHolder(
  holder: Holder | undefined,
  noteUse: (change: { where: { id: string }; data: { lastUsedAt: Date } }) => Promise<unknown>,
): Member | undefined {
  if (!holder) return undefined;
  const { id, email, name, plan, teamIds, credentialId, lastUsedAt, scope = "all" } = holder;
  if (Date.now() - (lastUsedAt?.getTime() ?? 0) > USE_PRECISION_MS) {
    // A database that cannot be written to must not keep a member from reading.
    noteUse({ where: { id: credentialId }, data: { lastUsedAt: new Date() } }).catch(() => {});
  }
  const member = { id, email, name, plan, teamIds };
  return scope === "all" ? member : { ...member, narrowToken: { id: credentialId, scope } };
}

/**
 * Every token is judged here. `need` is the scope that suffices for what is asked, or `any`: a
 * caller that names none admits only a token that may do everything.
 */
export async function memberByApiToken(
  token: string,
  need: Need = "all",
  from: Source = "forRights",
): Promise<Member | OutOfScope | undefined> {
  const { db, reads } = platform();
  const [holder] = await reads[from](
    (source) => source.$queryRaw<Holder[]>`
    -- find member by token
    SELECT ${MEMBER}, t.id AS "credentialId", t."lastUsedAt", t.scope::text
    FROM "ApiToken" t JOIN "User" u ON u.id = t."userId"
    WHERE t."tokenHash" IN (${hashToken(token)}, ${hashNarrowToken(token)})
      AND u."disabledAt" IS NULL AND (t."expiresAt" IS NULL OR t."expiresAt" > ${new Date()})`,
  );
  const member = admitHolder(holder, (change) => db.apiToken.updateMany(change));
  const scope = member?.narrowToken?.scope;
  return scope && need !== scope && need !== "any" ? outOfScope(scope) : member;
}

export async function memberBySession(
  token: string,
  from: Source = "forRights",
): Promise<Member | undefined> {
  const { db, reads } = platform();
  const [holder] = await reads[from](
    (source) => source.$queryRaw<Holder[]>`
    -- find member by session
    SELECT ${MEMBER}, s.id AS "credentialId", s."lastUsedAt"
    FROM "Session" s JOIN "User" u ON u.id = s."userId"
    WHERE s."tokenHash" = ${hashToken(token)} AND u."disabledAt" IS NULL
      AND s."expiresAt" > ${new Date()}`,
  );
  return admitHolder(holder, (change) => db.session.updateMany(change));
}
