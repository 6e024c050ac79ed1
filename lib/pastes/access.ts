import { guessInTurn } from "@/lib/limits/hashing";
import type { Charge } from "@/lib/limits/limits";
import { passwordMatches } from "@/lib/platform/password";
import { platform } from "@/lib/platform/platform";
import { hashToken, tokenMatches } from "@/lib/platform/token";
import { budgetOf, queueOf, type Reader } from "./actor";
import { isKey } from "./key";
import { lookUp, NOT_FOUND } from "./look-up";
import { protectionOfRow } from "./protection";
import type { ReadRefusal } from "./refusal";
import { owns } from "./rights";
import type { PasteRow } from "./rows";
import { isProtected, isShareable } from "./shareable";

/** Whether anyone may come upon the paste, such as by guessing a short link. */
export const isPublic = (row: PasteRow): boolean =>
  row.visibility === "public" && !isProtected(row) && !row.liveFile;

/** Whether the paste may appear in lists and search engines. No scanner has judged a picture. */
export const isListed = (row: PasteRow): boolean =>
  isPublic(row) && !row.files.some(({ image }) => image);

/** How long a shared cache may keep the paste; 0 is not at all. */
export function sharedCacheSeconds(row: PasteRow): number {
  if (!isShareable(row) || row.unconfirmed) return 0;
  const secondsLeft = row.expiresAt ? (row.expiresAt.getTime() - Date.now()) / 1000 : Infinity;
  return Math.max(0, Math.floor(Math.min(platform().settings.CDN_MAX_AGE, secondsLeft)));
}

/** Stands for the password of a live paste, which is too slow to check each time a watcher asks. */
const passFor = ({ key, passwordHash }: PasteRow): string =>
  platform().keyring.pseudonym("pass", `${key} ${passwordHash}`);

/** For a reader who has been admitted. */
export const passToFollow = (row: PasteRow): string | undefined =>
  row.liveFile && row.passwordHash ? passFor(row) : undefined;

async function unlock(row: PasteRow, reader: Reader): Promise<PasteRow | ReadRefusal> {
  const { passwordHash } = row;
  const { password, pass } = reader;
  if (passwordHash === null || (pass && tokenMatches(pass, hashToken(passFor(row))))) return row;
  const { viewsLeft, ...rest } = protectionOfRow(row).gate;
  // Without the password, nobody may watch the readings go. They are only warned of the last.
  const gate = { ...rest, viewsLeft: viewsLeft === 1 ? 1 : undefined };
  if (!password) return { refused: "password_required", gate };

  const mistake: Charge[] = [
    ["wrongPasswords", `${budgetOf(reader)} ${row.key}`],
    ["allWrongPasswords", budgetOf(reader)],
  ];
  const outcome = await guessInTurn(queueOf(reader), mistake, async () =>
    (await passwordMatches(password, passwordHash)) ? row : undefined,
  );
  return outcome ?? { refused: "wrong_password", gate };
}

/** The one rule for who may read a paste. */
export async function admit(key: string, reader: Reader): Promise<PasteRow | ReadRefusal> {
  const row = isKey(key) ? await lookUp(key, reader) : NOT_FOUND;
  if ("refused" in row) return row;
  if (row.state === "burned") return { refused: "burned", readOnce: row.viewsUsed === 0 };
  if (owns(reader, row)) return row;
  return row.state === "live" ? unlock(row, reader) : { refused: row.state };
}
