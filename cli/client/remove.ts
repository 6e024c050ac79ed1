import { isLinkKey } from "@/lib/pastes/key";
import { recallDeleteToken } from "./delete-tokens";
import { Failure, failureOf, isProblem } from "./failure";
import { report } from "./output";
import { deletePaste } from "./pastes-api";
import { requireToken } from "./servers";
import { targetOf } from "./target";

async function removeOne(link: string): Promise<void> {
  const target = await targetOf(link);
  const remembered = await recallDeleteToken(target);
  const server = remembered?.issuer ?? target.server;
  try {
    if (isLinkKey(target.key)) requireToken(server);
    if (!server.token) {
      throw new Failure(
        "denied",
        `No delete token is saved for it. If it is your account's, run: offcut login ${server.origin}`,
      );
    }
    await deletePaste({ ...target, server });
  } catch (error) {
    if (isProblem(error, "not_found")) await remembered?.forget();
    const { kind, message } = failureOf(error);
    throw new Failure(kind, `${target.key}: ${message}`);
  }
  await remembered?.forget();
}

/** Like rm(1), it goes on after a failure. */
export async function remove(links: string[]): Promise<void> {
  for (const link of links) {
    const exitCode = await removeOne(link).then(() => 0, report);
    process.exitCode ||= exitCode;
  }
}
