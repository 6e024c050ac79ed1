import { makeZip } from "client-zip";
import { create as attachment } from "content-disposition";
import { anyActorOf } from "@/lib/http/caller";
import { isFromAnotherSite } from "@/lib/http/cross-origin";
import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable, respond } from "@/lib/http/respond";
import { refund, spend } from "@/lib/limits/limits";
import { archiveOf, largestRevisionBytes } from "@/lib/pastes/archive";
import { orBackToPage } from "@/lib/web/back-to-page";
import { handler } from "@/lib/web/handler";

async function download({ headers, method }: Incoming): Promise<Reply | Refusal> {
  // Stricter than for a paste: not even a frame or a link elsewhere may start this much work.
  if (isFromAnotherSite(headers)) return { refused: "foreign_request" };
  const actor = await anyActorOf(headers);
  if ("refused" in actor) return actor;
  if (!actor.member) return { refused: "bad_token" };

  const limited = await spend(["exports", actor.member.id]);
  if (limited) return limited;
  const failed = await orUnavailable(
    largestRevisionBytes(actor.member.id).then((bytes) => actor.request?.hold(bytes)),
  );
  if (failed) return refund(["exports", actor.member.id]).then(() => failed);
  return respond(200, method === "HEAD" ? null : makeZip(archiveOf(actor.member)), {
    "content-type": "application/zip",
    "content-disposition": attachment(`offcut-${new Date().toISOString().slice(0, 10)}.zip`),
  });
}

export const GET = handler((request) =>
  orBackToPage(request, download(request), ({ refused }) => `/account?download=${refused}#leaving`),
);
