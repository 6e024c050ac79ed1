import { allowedTtl, guestsMayPaste, maxPasteBytes } from "@/lib/pastes/allowance";
import { isSiteClosed } from "@/lib/pastes/closed-site";
import { whyNoEncryption } from "@/lib/pastes/encrypted";
import { QUERY_OPTIONS } from "@/lib/pastes/options";
import { platform } from "@/lib/platform/platform";

const OPTION_LINES = QUERY_OPTIONS.map(
  ({ name, example, help }) => `  ${`${name}=${example}`.padEnd(18)}  ${help}`,
);

function guestTerms(): string {
  const { RATE_LIMITS, GUEST_PASTES_PER_DAY } = platform().settings;
  if (isSiteClosed()) return "Only members can read and paste here, so every command needs one.";
  if (!guestsMayPaste()) return "Only members can paste here, so every paste needs a token.";
  const longest = allowedTtl({}, null);
  const life = longest ? `, kept for ${longest} seconds at most` : "";
  const pastes = RATE_LIMITS === "on" ? `${GUEST_PASTES_PER_DAY} pastes a day` : "pastes";
  return `Without one: ${pastes} of up to ${maxPasteBytes({})} bytes${life}.`;
}

const aboutTokens = (origin: string): string => `MEMBERS
  Make a token at ${origin}/account
  and add -H 'Authorization: Bearer TOKEN' to any command.
  ${guestTerms()}

`;

const aboutEncryption = (origin: string): string => `ENCRYPT
  The key stays in the link, so the site cannot read the paste:
  curl -o offcut.cjs ${origin}/client
  node offcut.cjs --encrypt notes.md${whyNoEncryption(null) ? "      (members only)" : ""}
  node offcut.cjs get '${origin}/KEY#k=SECRET'

`;

/** What a shell gets at the site's own address. */
export const manualFor = (
  origin: string,
): string => `${platform().settings.SITE_NAME}: paste text, get a link.

${guestsMayPaste() ? "" : aboutTokens(origin)}PASTE
  echo hello | curl --data-binary @- ${origin}
  curl -T notes.md ${origin}
  curl -F file=@a.py -F file=@b.py ${origin}

OPTIONS
  curl -T notes.md '${origin}?ttl=1h&burn=1'

${OPTION_LINES.join("\n")}
  language=go         detected if left out
  charset=shift_jis   detected if left out
  -u :PASSWORD        curl's own option; readers need it too

  With -H 'Idempotency-Key: RANDOM' (20 characters or more), sending
  the same paste again gives the same link.

READ
  curl ${origin}/KEY
  curl '${origin}/KEY?errors'

  errors              why the build or program in a log failed
  lines=10-20         only those lines
  tail=50             only the last lines
  grep=TEXT           only the lines with that text; context=3 adds more

LIVE
  A link at once, and the output as it comes, with secrets masked:
  curl -o offcut.cjs ${origin}/client
  node offcut.cjs run -- make test

  With curl alone, which masks nothing. TOKEN is the X-Delete-Token header:
  curl -i -X POST '${origin}?live=1'
  curl -H 'Authorization: Bearer TOKEN' --data-binary @part.log \\
    '${origin}/api/v1/pastes/KEY/append?offset=0'
  curl -H 'Authorization: Bearer TOKEN' -X POST \\
    ${origin}/api/v1/pastes/KEY/finish

  offset is the number of bytes sent before. Append every few minutes,
  even nothing, or the paste ends. ${origin}/docs#live has a script.

${platform().settings.ENCRYPTION === "off" ? "" : aboutEncryption(origin)}DELETE
  Paste with curl -i to see the X-Delete-Token header, then:
  curl -X DELETE -H 'Authorization: Bearer TOKEN' ${origin}/api/v1/pastes/KEY
  or open ${origin}/delete

${guestsMayPaste() ? aboutTokens(origin) : ""}MORE
  ${origin}/docs        the offcut command, Vim, CI, pastebinit
  ${origin}/docs/api    the JSON API`;
