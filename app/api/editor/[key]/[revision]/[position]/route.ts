import { fileHeaders } from "@/lib/http/headers";
import { extensionOf } from "@/lib/text/picture-type";
import { create as attachment } from "content-disposition";
import { browserActorOf } from "@/lib/http/caller";
import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { respond } from "@/lib/http/respond";
import { inspectOwnPaste, openRevision } from "@/lib/pastes/history";
import { NOT_FOUND } from "@/lib/pastes/look-up";
import { historyPath } from "@/lib/pastes/paths";
import { DAMAGED } from "@/lib/pastes/refusal";
import { orBackToPage } from "@/lib/web/back-to-page";
import { revisionNumber } from "@/lib/web/editor/editing";
import { handler } from "@/lib/web/handler";
import { ageFileHeaders } from "@/lib/web/view/send-file";

type Params = { key: string; revision: string; position: string };

/** One file of one revision, for the owner. */
async function revisionFile(
  request: Incoming,
  { key, revision, position }: Params,
): Promise<Reply | Refusal> {
  const actor = await browserActorOf(request.headers);
  const number = revisionNumber.safeParse(revision).data;
  if (!number) return NOT_FOUND;
  const paste = await inspectOwnPaste(key, actor);
  if ("refused" in paste) return paste;
  const files = await openRevision(key, number, actor);
  if ("refused" in files) return files;
  const file = files[Number(position)];
  if (!file) return NOT_FOUND;
  if (file.damaged) return DAMAGED;
  if (paste.gate.encrypted) return respond(200, file.bytes, ageFileHeaders(`${key}-${number}`));
  return respond(200, file.bytes, {
    ...fileHeaders(file),
    ...(new URL(request.url).searchParams.has("download") && {
      "content-disposition": attachment(file.name ?? `${key}-${number}.${extensionOf(file.image)}`),
    }),
  });
}

export const GET = handler<Params>((request, params) =>
  orBackToPage(request, revisionFile(request, params), () =>
    historyPath(encodeURIComponent(params.key)),
  ),
);
