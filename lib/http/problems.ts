import type { AccountRefusal } from "@/lib/accounts/refusal";
import { SCOPE_NAMES, SCOPE_POWERS } from "@/lib/accounts/scopes";
import type { LinkRefusal } from "@/lib/links/link";
import type {
  AppendRefusal,
  CreateRefusal,
  ReadRefusal,
  RemoveRefusal,
  ReviseRefusal,
} from "@/lib/pastes/refusal";
import { platform } from "@/lib/platform/platform";
import { notTextWords } from "@/lib/text/binary";
import type { HeaderValues } from "./headers";
import { SIGNED_OUT } from "./signed-out";

export type Refusal =
  | AccountRefusal
  | AppendRefusal
  | CreateRefusal
  | LinkRefusal
  | ReadRefusal
  | RemoveRefusal
  | ReviseRefusal
  | { refused: "bad_token" | "foreign_request" | "no_such_route" | "unavailable" }
  | { refused: "signed_out" | "saved_and_gone" }
  | { refused: "hidden_with_reason"; reason: string; upheld: boolean }
  | { refused: "not_found"; deletedFor: string }
  | { refused: "no_such_team" }
  | { refused: "sign_in_required"; triedToken: true }
  | { refused: "unproven_member"; userId: string }
  | { refused: "case_changed" | "no_open_case" | "no_key_given" }
  | { refused: "already_reported"; most: number }
  | { refused: "log_too_large"; maxBytes: number }
  | { refused: "bad_range"; size: number };

type Problem = { status: number; detail: string; headers?: HeaderValues };

const BEARER_CHALLENGE = { "www-authenticate": "Bearer" };

/** A header holds only ASCII. */
function basicChallenge(): HeaderValues {
  const { SITE_NAME } = platform().settings;
  const realm = SITE_NAME.replace(/[^ -~]|["\\]/gu, (character) => encodeURIComponent(character));
  return { "www-authenticate": `Basic realm="${realm}", charset="UTF-8"` };
}

function describeWait(seconds: number): string {
  const format = new Intl.RelativeTimeFormat("en");
  if (seconds < 120) return format.format(seconds, "second");
  if (seconds < 7200) return format.format(Math.ceil(seconds / 60), "minute");
  return format.format(Math.ceil(seconds / 3600), "hour");
}

/** The status and the words for every refusal, wherever it is shown. Short links share some. */
export function problemOf(refusal: Refusal): Problem {
  switch (refusal.refused) {
    case "invalid":
      return { status: 400, detail: refusal.detail };
    case "empty":
      return { status: 400, detail: "The paste is empty." };
    case "hung_up":
      return {
        status: 400,
        detail: "The paste was not burned, because the connection was closed before the answer.",
      };
    case "account_required":
      return {
        status: 401,
        detail: refusal.toOrganise
          ? "Tags and pins need an account, because only a paste's owner sees them."
          : "A paste that is private, or for members or a team, needs an account.",
        headers: BEARER_CHALLENGE,
      };
    case "members_only":
      return {
        status: 401,
        detail: "Only members can paste on this site. Sign in, or send an API token.",
        headers: BEARER_CHALLENGE,
      };
    case "sign_in_required":
      return {
        status: 401,
        detail:
          "triedToken" in refusal
            ? "That token is neither a member's nor this paste's, or the paste is gone. " +
              "This site tells only its members which."
            : "This site is for its members alone. Sign in, or make an API token on the account page " +
              "and send it: curl -H 'Authorization: Bearer TOKEN'",
        headers: BEARER_CHALLENGE,
      };
    case "signed_out":
      return { status: 401, detail: SIGNED_OUT };
    case "bad_token":
      return {
        status: 401,
        detail: "The bearer token is missing or not valid.",
        headers: BEARER_CHALLENGE,
      };
    case "password_required":
      return {
        status: 401,
        detail: "This paste has a password. Send it with: curl -u :PASSWORD",
        headers: basicChallenge(),
      };
    case "wrong_password":
      return { status: 401, detail: "That password is wrong.", headers: basicChallenge() };
    case "banned":
      return {
        status: 403,
        detail: "This address has been banned. The About page says whom to ask.",
      };
    case "guests_paused":
      return {
        status: 503,
        detail: "Pasting without an account is paused for now. Sign in, or try again later.",
        headers: { "retry-after": "600" },
      };
    case "wrong_token":
      return {
        status: 403,
        detail: "That is neither this paste's delete token nor its owner's token.",
      };
    case "author_disabled":
      return {
        status: 403,
        detail:
          "This paste's author has a disabled account, so its delete token does not work. Ask the site's admin.",
      };
    case "author_only":
      return {
        status: 403,
        detail:
          "Teammates can edit a paste. Only its author can delete it, destroy others' revisions, sign it, write to it while it is live, or change who can read it and for how long.",
      };
    case "out_of_scope":
      return {
        status: 403,
        detail: `This token's scope is "${SCOPE_NAMES[refusal.scope]}". It can ${SCOPE_POWERS[refusal.scope]}.`,
        headers: {
          "www-authenticate": 'Bearer error="insufficient_scope"',
          "x-token-scope": refusal.scope,
        },
      };
    case "forbidden":
      return { status: 403, detail: "You are not allowed to do that." };
    case "no_key_given":
      return {
        status: 403,
        detail:
          "This paste is encrypted, and no key was given with a report, so nobody here can read it. It can still be hidden or deleted.",
      };
    case "no_open_case":
      return {
        status: 403,
        detail:
          "This paste has a password, burns when read or is encrypted, so its text is closed to moderators " +
          "unless a report, an appeal or a scanner's finding is waiting.",
      };
    case "wrong_sign_in":
      return {
        status: 403,
        detail: "The address or the password is wrong, or the account is disabled.",
      };
    case "wrong_account_password":
      return { status: 403, detail: "That is not your current password." };
    case "proof_required":
      return {
        status: 403,
        detail: "Nothing was changed. Confirm with your provider that it is you, then try again.",
      };
    case "sign_up_closed":
      return {
        status: 403,
        detail: "This site takes new members by invitation only. Ask its admin.",
      };
    case "wrong_domain":
      return {
        status: 403,
        detail: `Only an address at ${refusal.domains} can join this site. Use that one, or ask the admin for an invitation.`,
      };
    case "invitation_lapsed":
      return { status: 403, detail: "Your invitation has expired. Ask the admin for a new link." };
    case "passwords_off":
      return {
        status: 403,
        detail: "This site has no passwords. Sign in through its provider, or use an API token.",
      };
    case "unverified_email":
      return { status: 403, detail: "That provider has not verified your e-mail address." };
    case "foreign_request":
      return {
        status: 403,
        detail:
          "Other sites cannot use this one as an image, a script or a beacon, " +
          "nor send its forms. Their pages can paste or report only with an API token, " +
          "or if this site lists them in CORS_ORIGINS.",
      };
    case "not_found":
      return {
        status: 404,
        detail:
          "deletedFor" in refusal
            ? `A moderator deleted this. The reason: ${refusal.deletedFor}`
            : "There is no such paste. It may have expired or been deleted.",
      };
    case "no_such_link":
      return {
        status: 404,
        detail: "There is no such short link. It may have expired or been deleted.",
      };
    case "no_such_team":
      return { status: 404, detail: "There is no such team." };
    case "no_such_user":
      return { status: 404, detail: "There is no such member." };
    case "no_such_route":
      return { status: 404, detail: "There is nothing at this address." };
    case "conflict":
      return {
        status: 409,
        detail: `This was changed meanwhile, and is now at revision ${refusal.revision}.`,
      };
    case "wrong_offset":
      return {
        status: 409,
        detail: `These bytes do not continue the paste, which has ${refusal.size}. Append what follows that offset.`,
        headers: { "x-size": String(refusal.size) },
      };
    case "not_live":
      return {
        status: 409,
        detail: "This paste is not live: it has ended, or was complete from the start.",
      };
    case "still_live":
      return {
        status: 409,
        detail: "This paste is still being written. Its text can be edited once it has ended.",
      };
    case "case_changed":
      return {
        status: 409,
        detail:
          "A report, an appeal, a finding or another decision came meanwhile, so nothing was done. " +
          "Read it, and decide again.",
      };
    case "already_reported":
      return {
        status: 409,
        detail: `You, or others at your address, have already sent ${refusal.most} reports about this, so this one was not kept.`,
      };
    case "alias_taken":
      return { status: 409, detail: "That alias is taken, or once was. Choose another." };
    case "email_taken":
      return { status: 409, detail: "An account already has that e-mail address." };
    case "unproven_member":
      return {
        status: 409,
        detail:
          "This account has not proven its address, which anyone could have typed. " +
          `If you know that it is the right person's, add it by its id: ${refusal.userId}`,
      };
    case "provider_taken":
      return { status: 409, detail: "That identity is connected to another account." };
    case "last_admin":
      return {
        status: 409,
        detail: "The site would have no admin who can sign in. Make someone else an admin first.",
      };
    case "last_way_in":
      return { status: 409, detail: "That is your only way to sign in. Add another first." };
    case "unknown_code":
      return {
        status: 404,
        detail:
          "No login is waiting for that code. Check it, or run offcut login again for a new one.",
      };
    case "login_denied":
      return { status: 403, detail: "The login was denied, or its token has been revoked since." };
    case "login_expired":
      return { status: 410, detail: "The code was not approved in time. Log in again." };
    case "dead_link":
      return { status: 410, detail: "This link has expired or has been used." };
    case "burned":
      return {
        status: 410,
        detail:
          "readOnce" in refusal && refusal.readOnce
            ? "This paste could be read only once, and it has been read."
            : "This paste had a limit on readings, and it has been read for the last time.",
      };
    case "saved_and_gone":
      return {
        status: 410,
        detail:
          "This was saved before, and that paste has since been deleted, burned or has expired. " +
          "Press Create to make a new one.",
      };
    case "too_large":
      return {
        status: 413,
        detail: `The paste is too large. The limit is ${refusal.maxBytes} bytes.`,
        headers: { "x-max-size": String(refusal.maxBytes) },
      };
    case "log_too_large":
      return {
        status: 413,
        detail: `The batch is too large. The limit is ${refusal.maxBytes} bytes, uncompressed.`,
      };
    case "not_text":
      return {
        status: 415,
        detail: notTextWords(refusal),
      };
    case "too_many_pixels":
      return { status: 413, detail: refusal.detail };
    case "unknown_encoding":
      return {
        status: 415,
        detail: "That Content-Encoding is not understood. Send the body as it is, or as gzip.",
        headers: { "accept-encoding": "gzip, deflate" },
      };
    case "bad_range":
      return {
        status: 416,
        detail: `The range is outside the file's ${refusal.size} bytes.`,
        headers: { "content-range": `bytes */${refusal.size}` },
      };
    case "key_reused":
      return {
        status: 422,
        detail: "That Idempotency-Key was used for something else within a day. Send a new one.",
      };
    case "no_encryption":
      return { status: 403, detail: refusal.detail };
    case "encrypted":
      return {
        status: 409,
        detail:
          "This paste is encrypted, and the site does not have its key. " +
          "Open its whole link in a browser, or give that to `offcut get`. " +
          "Its raw link, with no file name or query, gives the age file.",
      };
    case "key_required":
      return {
        status: 428,
        detail:
          "This paste is encrypted, and uses up a reading only for someone who has its key. " +
          "Open its whole link in a browser or with `offcut get`, or send the key's SHA-256 as X-Key-Proof.",
      };
    case "wrong_key":
      return { status: 403, detail: "That is not the key of this paste. No reading was used." };
    case "key_not_proven":
      return {
        status: 403,
        detail:
          "New text for an encrypted paste must be encrypted with the key in its link, and come with that key's X-Key-Proof.",
      };
    case "reveal_required":
      return {
        status: 428,
        detail:
          `This paste ${refusal.gate.viewsLeft === 1 ? "can be read only once" : "has a limit on readings"}. ` +
          "Open its page and press Reveal, or POST to /api/v1/pastes/KEY/reveal.",
      };
    case "limited":
      return {
        status: 429,
        detail: `The limit is ${refusal.limit}. Try again ${describeWait(refusal.retryAfterSeconds)}.`,
        headers: { "retry-after": String(refusal.retryAfterSeconds) },
      };
    case "hidden":
      return {
        status: 451,
        detail: "This paste has been hidden because it may break the site's rules.",
      };
    case "link_hidden":
      return {
        status: 451,
        detail: "This short link has been switched off because it may break the site's rules.",
      };
    case "hidden_with_reason":
      return {
        status: 451,
        detail:
          (refusal.upheld ? "A moderator has reviewed it, and it stays hidden. " : "") +
          `${refusal.reason.replace(/(?<=[\p{L}\p{N}])$/u, ".")} To appeal, POST a message to /api/v1/pastes/KEY/appeal.`,
      };
    case "damaged":
      return {
        status: 500,
        detail:
          "This paste's text is damaged on the server, and trying again will not help. " +
          "Ask its author for a new copy.",
      };
    case "busy":
      return {
        status: 503,
        detail: "The server is busy with other requests, perhaps your own. Try again in a moment.",
        headers: { "retry-after": "5" },
      };
    case "disk_full":
      return {
        status: 503,
        detail: "The server's disk is full, so it cannot save anything for now.",
        headers: { "retry-after": "60" },
      };
    case "mail_unavailable":
      return {
        status: 503,
        detail:
          "This site cannot send mail just now. Try again later, or ask its admin for a link.",
      };
    case "unavailable":
      return {
        status: 503,
        detail: "The server's storage is not answering. Try again in a moment.",
        headers: { "retry-after": "5" },
      };
  }
}
