import type { DeviceLogin } from "@/lib/generated/prisma/client";
import { type Charge, EVERYONE, type Limited, refund, spend } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import { hashToken, newToken } from "@/lib/platform/token";
import { addApiToken } from "./api-tokens";
import { bySession, grant } from "./grant";
import { memberByApiToken } from "./identify";
import type { AccountRefusal } from "./refusal";
import { GRANTED_PREFIX, type Scope } from "./scopes";
import { newUserCode, userCodeIn } from "./user-code";

export const LOGIN_SECONDS = 600;

/** Who is answering. `budget` is what their wrong codes count against. */
export type Approver = { userId: string; sessionToken: string; network: string; budget: string };

export type LoginRequest = Pick<DeviceLogin, "name" | "scope" | "state" | "createdAt"> & {
  userCode: string;
  sameAddress: boolean;
};

type Granted = { token: string; scope: Scope; email: string };

const UNKNOWN_CODE = { refused: "unknown_code" } as const;

const disguised = (value: string): string => platform().keyring.pseudonym("login", value);

/** Derived, so that no token is stored, and a program whose answer was lost gets the same one again. */
const tokenOf = ({ deviceCodeHash }: DeviceLogin): string =>
  GRANTED_PREFIX +
  platform().keyring.pseudonym("token", Buffer.from(deviceCodeHash).toString("hex"));

const unexpired = (): { expiresAt: { gt: Date } } => ({ expiresAt: { gt: new Date() } });

const nextExpiry = (): Date => new Date(Date.now() + LOGIN_SECONDS * 1000);

/** The program keeps the device code to itself, and shows the user code. */
export async function startLogin(
  asked: { name: string; scope: Scope },
  network: string,
): Promise<{ deviceCode: string; userCode: string } | Limited> {
  const limited = await spend(["logins", network], ["allLogins", EVERYONE]);
  if (limited) return limited;
  for (;;) {
    const [deviceCode, userCode] = [newToken(), newUserCode()];
    const { count } = await platform().db.deviceLogin.createMany({
      data: {
        ...asked,
        deviceCodeHash: hashToken(deviceCode),
        userCodeHash: disguised(userCode),
        addressHash: disguised(network),
        createdAt: new Date(),
        expiresAt: nextExpiry(),
      },
      skipDuplicates: true,
    });
    if (count) return { deviceCode, userCode };
  }
}

/** A guess is counted before it is tried, so that a burst of them stops at the limit. */
async function findByUserCode(
  typed: string,
  { userId, budget }: Approver,
): Promise<(DeviceLogin & { userCode: string }) | AccountRefusal> {
  const userCode = userCodeIn(typed);
  if (!userCode)
    return {
      refused: "invalid",
      detail: "A code has eight letters and no vowels, as in BCDF-GHJK.",
    };
  const guess: Charge = ["wrongLoginCodes", budget];
  const limited = await spend(guess);
  if (limited) return limited;
  const login = await platform().db.deviceLogin.findUnique({
    where: { userCodeHash: disguised(userCode), ...unexpired() },
  });
  if (!login || (login.answeredBy ?? userId) !== userId) return UNKNOWN_CODE;
  await refund(guess);
  return { ...login, userCode };
}

/** What is asking, or what this member answered. Looking changes nothing. */
export async function inspectLogin(
  typed: string,
  approver: Approver,
): Promise<LoginRequest | AccountRefusal> {
  const login = await findByUserCode(typed, approver);
  if ("refused" in login) return login;
  const { name, scope, state, createdAt, userCode, addressHash } = login;
  const sameAddress = addressHash === disguised(approver.network);
  return { name, scope, state, createdAt, userCode, sameAddress };
}

/**
 * The first answer stands. An approval makes the token at once, so a reset revokes it like any
 * other. `scope` can narrow a request for everything, and never widens one.
 */
export async function answerLogin(
  typed: string,
  answer: { state: "approved" | "denied"; scope?: Scope },
  approver: Approver,
): Promise<AccountRefusal | undefined> {
  const login = await findByUserCode(typed, approver);
  if ("refused" in login) return login;
  const { userId, sessionToken } = approver;
  const { deviceCodeHash, name } = login;
  const { state } = answer;
  const scope = login.scope === "all" ? (answer.scope ?? "all") : login.scope;

  return grant(userId, bySession(sessionToken), async (tx) => {
    const waiting = await tx.$queryRaw<unknown[]>`
      SELECT 1 FROM "DeviceLogin" WHERE "deviceCodeHash" = ${deviceCodeHash} AND state = 'waiting'
      FOR UPDATE`;
    if (waiting.length === 0) return undefined;
    if (state === "approved") {
      const added = await addApiToken(userId, { name, scope, token: tokenOf(login) }, tx);
      if ("refused" in added) return added;
    }
    // An answer in the last second must still reach the program.
    const data = { state, scope, answeredBy: userId, expiresAt: nextExpiry() };
    await tx.deviceLogin.update({ where: { deviceCodeHash }, data });
    return undefined;
  });
}

/** The token, or undefined while nobody has answered. It is safe to repeat. */
export async function collectLogin(
  deviceCode: string,
): Promise<Granted | AccountRefusal | undefined> {
  const login = await platform().db.deviceLogin.findUnique({
    where: { deviceCodeHash: hashToken(deviceCode), ...unexpired() },
  });
  if (!login) return { refused: "login_expired" };
  if (login.state === "waiting") return undefined;
  const token = tokenOf(login);
  const member = await memberByApiToken(token, login.scope);
  return member && !("refused" in member)
    ? { token, scope: login.scope, email: member.email }
    : { refused: "login_denied" };
}

export async function removeExpiredLogins(limit: number): Promise<number> {
  const where = { expiresAt: { lte: new Date() } };
  return (await platform().db.deviceLogin.deleteMany({ where, limit })).count;
}
