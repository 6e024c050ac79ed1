import { apiReaderOf } from "@/lib/http/caller";
import { inTurnIfLarge } from "@/lib/limits/large-work";
import { originOf } from "@/lib/http/origin";
import { respondJson } from "@/lib/http/respond";
import { openPaste } from "@/lib/pastes/open";
import { totalSize } from "@/lib/pastes/total-size";
import { revealedJson } from "@/lib/web/api/paste-json";
import { explainAbsence } from "@/lib/web/explain-absence";
import { handler } from "@/lib/web/handler";
import { readerOf } from "@/lib/web/view/open-request";
import { countOpening } from "@/lib/web/visits";

export const POST = handler<{ key: string }>(async ({ headers }, { key }) => {
  const reader = await readerOf(headers, apiReaderOf);
  if ("refused" in reader) return reader;
  const paste = await openPaste(key, reader, { intent: "reveal", takesAgeFile: true });
  countOpening(paste, headers);
  if ("refused" in paste) return explainAbsence(paste, key, reader);
  return inTurnIfLarge(totalSize(paste.files), () =>
    respondJson(200, revealedJson(paste, originOf(headers))),
  );
});
