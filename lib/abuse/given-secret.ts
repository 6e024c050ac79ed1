// An encrypted paste's secret, which a reporter gave so that a moderator can read the paste. It is
// kept with the report, and so goes when the paste does, or when a moderator clears it.
import { faultOf, proofOf } from "@/lib/encryption/secret";
import { typedSecret } from "@/lib/encryption/typed-secret";
import { isEncrypted, provesKey } from "@/lib/pastes/encrypted";
import { type Invalid, invalid } from "@/lib/pastes/refusal";
import type { PasteRow } from "@/lib/pastes/rows";
import { textKeyOf } from "@/lib/pastes/sealed-text";
import { seal, unseal } from "@/lib/platform/cipher";
import { platform } from "@/lib/platform/platform";
import { SHARED_SQL } from "./shared";

const CONTEXT = "given secret";
/** How long the author of a hidden paste has, to appeal to a moderator who can still read it. */
const APPEAL_DAYS = 30;

export const WITH_SECRET = { sealedSecret: { not: null } };

const notSent = (why: string): Invalid =>
  invalid(`${why} Nothing was reported. Correct it, or send the report without the key.`);

/** `typed` is the secret, or a link that holds it. Only the paste's own is taken. */
export function sealSecret(row: PasteRow, typed: string): Buffer<ArrayBuffer> | Invalid {
  if (!isEncrypted(row))
    return invalid(
      "This is not encrypted, so moderators need no key. Send the report without one.",
    );
  const secret = typedSecret(typed);
  if (secret === undefined) return notSent("That link lacks its key, which follows “#k=”.");
  const fault = faultOf(secret);
  if (fault) return notSent(`That key is ${fault === "cut" ? "cut short" : "mistyped"}.`);
  return provesKey(row, proofOf(secret))
    ? seal(Buffer.from(secret), textKeyOf(row), CONTEXT)
    : notSent("That is the key of another paste.");
}

export async function givenSecretOf(row: PasteRow): Promise<string | undefined> {
  const report = await platform().db.report.findFirst({
    where: { pasteKey: row.key, ...WITH_SECRET },
  });
  return report?.sealedSecret
    ? unseal(report.sealedSecret, textKeyOf(row), CONTEXT).toString()
    : undefined;
}

/** Erases one batch of the secrets whose pastes wait for no moderator, and have long been quiet. */
export function forgetGivenSecrets(batchSize: number): Promise<number> {
  const quietSince = new Date(Date.now() - APPEAL_DAYS * 24 * 60 * 60 * 1000);
  return platform().db.$executeRaw`
    WITH closed AS MATERIALIZED (
      SELECT "pasteKey" FROM "Report" given WHERE "sealedSecret" IS NOT NULL
        AND NOT EXISTS (SELECT FROM "Case" c JOIN "Paste" p ON p.key = c."pasteKey"
          WHERE p.key = given."pasteKey" AND state <> 'burned' AND ${SHARED_SQL})
    ), quiet AS MATERIALIZED (
      SELECT "pasteKey" FROM closed
      WHERE NOT EXISTS (SELECT FROM "AuditEntry" WHERE "pasteKey" = closed."pasteKey" AND at >= ${quietSince})
      LIMIT ${batchSize}
    )
    UPDATE "Report" SET "sealedSecret" = NULL
    WHERE "sealedSecret" IS NOT NULL AND "pasteKey" IN (SELECT "pasteKey" FROM quiet)`;
}
