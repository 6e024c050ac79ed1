import { GRANTED_PREFIX, type Scope, SCOPE_NAMES } from "@/lib/accounts/scopes";
import { Failure, failureOf, isProblem } from "./failure";
import { readInput, STANDARD_INPUT } from "./input";
import { ownItems } from "./list";
import { PASTES } from "./listings";
import { loginByCode, revokeGranted } from "./login-by-code";
import { note } from "./output";
import { askUnseen } from "./prompt";
import {
  checkedOrigin,
  checkedToken,
  configuredOrigin,
  forgetLogin,
  rememberLogin,
  savedToken,
} from "./servers";

export type LoginOptions = { scope?: Scope; withToken?: true };

/** `account` ends the sentence "Logged in to the site". */
type Login = { token: string; account?: string };

const originOf = async (url: string | undefined): Promise<string> =>
  url === undefined ? configuredOrigin() : checkedOrigin(url, "The URL");

const pipedText = async (): Promise<string> => (await readInput(STANDARD_INPUT)).bytes.toString();

const askForToken = async (origin: string): Promise<string> =>
  (await askUnseen(`API token from ${origin}/account: `)) ?? "";

async function byToken(origin: string, text: string): Promise<Login> {
  const token = checkedToken(text, "That");
  await ownItems(PASTES, { origin, token }, { limit: "1" }).catch((error: unknown) => {
    // Only a valid token is told its scope.
    if (!isProblem(error, "out_of_scope")) throw error;
  });
  return { token };
}

async function byCode(origin: string, asked?: Scope): Promise<Login> {
  try {
    const { token, email, scope } = await loginByCode(origin, asked ?? "all");
    return { token, account: ` as ${email}, with the scope "${SCOPE_NAMES[scope]}"` };
  } catch (error) {
    if (!isProblem(error, "no_such_route")) throw error;
    const tooOld = new Failure("server", `${origin} is too old to approve a login in the browser.`);
    if (asked || !process.stdin.isTTY)
      throw tooOld.adding("Use offcut login --with-token, which cannot choose a scope.");
    await note(tooOld.message);
    return byToken(origin, await askForToken(origin));
  }
}

async function obtain(origin: string, { scope, withToken }: LoginOptions): Promise<Login> {
  const { isTTY } = process.stdin;
  if (withToken) return byToken(origin, await (isTTY ? askForToken(origin) : pipedText()));
  const piped = isTTY || scope ? "" : await pipedText();
  return piped ? byToken(origin, piped) : byCode(origin, scope);
}

/** Only a token that a login was granted is revoked. One that was made by hand may be in use elsewhere. */
async function giveUp(origin: string, token: string): Promise<string> {
  const stays = `The token stays valid until it is revoked at ${origin}/account`;
  if (!token.startsWith(GRANTED_PREFIX)) return stays;
  return revokeGranted({ origin, token }).then(
    () => "The token is revoked.",
    (error: unknown) => failureOf(error).adding(stays).message,
  );
}

export async function login(url: string | undefined, options: LoginOptions): Promise<void> {
  const origin = await originOf(url);
  const { token, account = "" } = await obtain(origin, options);
  const earlier = await savedToken(origin);
  await rememberLogin({ origin, token });
  if (earlier?.startsWith(GRANTED_PREFIX) && earlier !== token)
    await note(`This replaces an earlier login. ${await giveUp(origin, earlier)}`);
  const elsewhere = (await configuredOrigin()) === origin ? "" : " OFFCUT_URL still names another.";
  await note(`Logged in to ${origin}${account}.${elsewhere}`);
}

export async function logout(url?: string): Promise<void> {
  const origin = await originOf(url);
  const token = await savedToken(origin);
  if (token === undefined) return note(`No token is saved for ${origin}.`);
  await forgetLogin(origin);
  await note(`Logged out. ${await giveUp(origin, token)}`);
}
