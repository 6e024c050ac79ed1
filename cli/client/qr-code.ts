// oxlint-disable-next-line no-restricted-imports -- This module is loaded only to draw a code.
import { renderUnicodeCompact } from "uqr";
import { withSecret } from "@/lib/encryption/link";
import { pagePath } from "@/lib/pastes/paths";
import { QR_OPTIONS } from "@/lib/pastes/qr-options";
import { print } from "./output";
import { requireSecret } from "./reveal";
import { targetOf } from "./target";

/** The blocks are the light parts, so on a light terminal the code would come out inverted. */
const whiteOnBlack = (line: string): string => `\u001B[97;40m${line}\u001B[0m`;

/** Asks no server, so it burns nothing and needs no account. */
export async function drawQrCode(link: string): Promise<void> {
  const target = await targetOf(link);
  const { origin, key, secret } = target;
  if (secret !== undefined) await requireSecret(target);
  const page = origin + pagePath(key);
  const lines = renderUnicodeCompact(secret ? withSecret(page, secret) : page, QR_OPTIONS).split(
    "\n",
  );
  await print(`${(process.stdout.isTTY ? lines.map(whiteOnBlack) : lines).join("\n")}\n`);
}
