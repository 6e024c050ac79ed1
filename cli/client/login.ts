import { readInput, STANDARD_INPUT } from "./input";
import { ownItems } from "./list";
import { PASTES } from "./listings";
import { note } from "./output";
import { askUnseen } from "./prompt";
import {
  checkedOrigin,
  checkedToken,
  configuredOrigin,
  forgetLogin,
  rememberLogin,
} from "./servers";

const originOf = async (url: string | undefined): Promise<string> =>
  url === undefined ? configuredOrigin() : checkedOrigin(url, "The URL");

async function readToken(origin: string): Promise<string> {
  const text = process.stdin.isTTY
    ? await askUnseen(`API token from ${origin}/account: `)
    : (await readInput(STANDARD_INPUT)).bytes.toString();
  return checkedToken(text ?? "", "That");
}

export async function login(url?: string): Promise<void> {
  const origin = await originOf(url);
  const server = { origin, token: await readToken(origin) };
  await ownItems(PASTES, server, { limit: "1" });
  await rememberLogin(server);
  const elsewhere = (await configuredOrigin()) === origin ? "" : " OFFCUT_URL still names another.";
  await note(`Logged in to ${origin}.${elsewhere}`);
}

export async function logout(url?: string): Promise<void> {
  const origin = await originOf(url);
  await note(
    (await forgetLogin(origin))
      ? `Logged out. The token stays valid until it is revoked at ${origin}/account`
      : `No token is saved for ${origin}.`,
  );
}
