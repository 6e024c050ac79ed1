import { apiActorOf } from "@/lib/http/caller";
import { explainAbsence } from "@/lib/http/explain-absence";
import { readerOf } from "@/lib/http/open-request";
import { originOf } from "@/lib/http/origin";
import { revealedJson } from "@/lib/http/paste-json";
import { politely } from "@/lib/http/politely";
import { handler, respondJson } from "@/lib/http/respond";
import { countOpening } from "@/lib/http/visits";
import { openPaste } from "@/lib/pastes/open";
import { totalSize } from "@/lib/pastes/total-size";

export const POST = handler<{ key: string }>(async ({ headers }, { key }) => {
  const reader = await readerOf(headers, apiActorOf);
  if ("refused" in reader) return reader;
  const paste = await openPaste(key, reader, { intent: "reveal" });
  countOpening(paste, headers);
  if ("refused" in paste) return explainAbsence(paste, key, reader);
  return politely(totalSize(paste.files), () =>
    respondJson(200, revealedJson(paste, originOf(headers))),
  );
});
