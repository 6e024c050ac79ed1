import { guessInTurn, hashInTurn } from "@/lib/limits/hashing";
import type { Charge } from "@/lib/limits/limits";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { hashPassword, passwordMatches } from "@/lib/platform/password";
import { platform } from "@/lib/platform/platform";
import { hashToken, newToken } from "@/lib/platform/token";
import { replaceLoginToken } from "./api-tokens";
import { bySession, grant } from "./grant";
import type { Member } from "./member";
import type { AccountRefusal } from "./refusal";
import { type Browser, isFresh, type NewSession, startSession } from "./sessions";
import { emailSchema } from "./users";
import { lockUser, passwordsAreOn } from "./ways-in";

type Login = { email: string; password: string };

const WRONG = { refused: "wrong_sign_in" } as const;

const decoyHash = (): Promise<string> => oncePerProcess("decoy", () => hashPassword(newToken()));

/** An unknown address costs the same work and the same allowance as a known one. */
async function checkLogin(
  login: Login,
  network: string,
  budget = network,
): Promise<{ id: string; passwordHash: string } | AccountRefusal> {
  if (!passwordsAreOn()) return { refused: "passwords_off" };
  const email = emailSchema.safeParse(login.email).data ?? "";
  const mistake: Charge[] = [
    ["failedSignIns", `${network} ${email}`],
    ["allFailedSignIns", budget],
    ["accountFailedSignIns", email],
  ];
  const user = await platform().db.user.findUnique({ where: { email, disabledAt: null } });
  const outcome = await guessInTurn(network, mistake, async () => {
    const decoy = await decoyHash();
    const passwordHash = user?.passwordHash ?? decoy;
    const matches = await passwordMatches(login.password, passwordHash);
    return matches && user ? { id: user.id, passwordHash } : undefined;
  });
  return outcome ?? WRONG;
}

export async function signInWithPassword(
  login: Login,
  browser: Browser,
): Promise<NewSession | AccountRefusal> {
  const user = await checkLogin(login, browser.network);
  if ("refused" in user) return user;
  return startSession(user.id, browser, { passwordHash: user.passwordHash });
}

/** For programs that trade a password for a token, which some do on every run. */
export async function tokenForPassword(
  login: Login,
  network: string,
): Promise<{ token: string } | AccountRefusal> {
  const user = await checkLogin(login, network);
  if ("refused" in user) return user;
  return grant(user.id, { passwordHash: user.passwordHash }, async (tx) => ({
    token: await replaceLoginToken(user.id, tx),
  }));
}

/** False for a member who has only ever signed in through a provider, and on a site without passwords. */
export const hasPassword = async (id: string): Promise<boolean> =>
  passwordsAreOn() &&
  (await platform().db.user.count({ where: { id, passwordHash: { not: null } } })) > 0;

/** A member without a password has no other proof than a fresh sign-in. */
export const mustSignInAgain = async (id: string, sessionToken: string): Promise<boolean> =>
  !(await hasPassword(id)) && !(await isFresh(sessionToken));

export type Holder = { member: Member; network: string; sessionToken: string };

/**
 * Asks for more than a browser that was left signed in: the password, or a fresh sign-in.
 * A wrong password counts as a failed sign-in.
 */
export async function checkHolder(
  { member, network, sessionToken }: Holder,
  password: string,
): Promise<{ passwordHash: string | null } | AccountRefusal> {
  if (await mustSignInAgain(member.id, sessionToken)) return { refused: "proof_required" };
  if (!(await hasPassword(member.id))) return { passwordHash: null };
  const checked = await checkLogin({ email: member.email, password }, network, member.id);
  return checked === WRONG ? { refused: "wrong_account_password" } : checked;
}

/** Ends every session but the one that asked, and any link that could undo the change. */
export async function changePassword(
  holder: Holder,
  { current, password }: { current: string; password: string },
): Promise<AccountRefusal | undefined> {
  if (!passwordsAreOn()) return { refused: "passwords_off" };
  const checked = await checkHolder(holder, current);
  if ("refused" in checked) return checked;

  const { member, network, sessionToken } = holder;
  const lock = await hashInTurn(network, password);
  if ("refused" in lock) return lock;
  const userId = member.id;
  return platform().db.$transaction(async (tx) => {
    await lockUser(tx, userId);
    const where = { id: userId, passwordHash: checked.passwordHash, ...bySession(sessionToken) };
    // Asked apart from the update, which Citus cannot join with sessions.
    if (!(await tx.user.count({ where }))) return { refused: "forbidden" };
    await tx.user.updateMany({ where: { id: userId }, data: lock });
    await tx.session.deleteMany({ where: { userId, tokenHash: { not: hashToken(sessionToken) } } });
    await tx.accountLink.deleteMany({ where: { userId } });
    return undefined;
  });
}
