import { z } from "zod";
import { revokeGrantedToken } from "@/lib/accounts/api-tokens";
import { collectLogin, LOGIN_SECONDS, startLogin } from "@/lib/accounts/device-login";
import { SCOPES } from "@/lib/accounts/scopes";
import { guestActorOf } from "@/lib/http/caller";
import { bearerToken } from "@/lib/http/credentials";
import { isFromAnotherSite } from "@/lib/http/cross-origin";
import { readJson } from "@/lib/http/json-body";
import { originOf } from "@/lib/http/origin";
import { respond, respondJson } from "@/lib/http/respond";
import { tokenName } from "@/lib/web/auth/token-name";
import { handler } from "@/lib/web/handler";

const POLL_SECONDS = 2;

export const loginBody = z.strictObject({
  name: tokenName.describe("What is asking. The member sees it, and the token is named so"),
  scope: z.enum(SCOPES).default("all").describe("If it is all, the member may narrow it"),
});

export const startedSchema = z.object({
  device_code: z.string().describe("A secret, with which to collect the token"),
  user_code: z.string().describe("To show to the member"),
  verification_uri: z.string().describe("Where they type it"),
  verification_uri_complete: z.string().describe("The same, with the code filled in"),
  expires_in: z.int().describe("Seconds"),
  interval: z.int().describe("Seconds to wait between tries to collect"),
});

export const collectBody = z.strictObject({ device_code: z.string() });

export const grantedSchema = z.object({
  access_token: z.string().describe("An API token"),
  scope: z.enum(SCOPES),
  email: z.string().describe("Of the member who approved"),
});

export const serveLoginStart = handler(async (request) => {
  const { headers } = request;
  // It would spend its visitors' logins, and seem to ask from their address.
  if (isFromAnotherSite(headers)) return { refused: "foreign_request" };
  const asked = await readJson(request, loginBody);
  const login = "refused" in asked ? asked : await startLogin(asked, guestActorOf(headers).network);
  if ("refused" in login) return login;
  const page = `${originOf(headers)}/device`;
  return respondJson(201, {
    device_code: login.deviceCode,
    user_code: login.userCode,
    verification_uri: page,
    verification_uri_complete: `${page}?code=${login.userCode}`,
    expires_in: LOGIN_SECONDS,
    interval: POLL_SECONDS,
  } satisfies z.infer<typeof startedSchema>);
});

export const serveLoginToken = handler(async (request) => {
  const body = await readJson(request, collectBody);
  const granted = "refused" in body ? body : await collectLogin(body.device_code);
  if (!granted) return respond(202, null);
  if ("refused" in granted) return granted;
  const { token: access_token, scope, email } = granted;
  return respondJson(200, { access_token, scope, email } satisfies z.infer<typeof grantedSchema>);
});

export const serveLogout = handler(async ({ headers }) => {
  const token = bearerToken(headers);
  if (!token) return { refused: "bad_token" };
  return (await revokeGrantedToken(token)) ?? respond(204, null);
});
