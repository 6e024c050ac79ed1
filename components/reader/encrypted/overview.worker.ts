import { answerJobs } from "@/components/workers/answer-jobs";
import { textOf } from "@/lib/text/decode";
import { mayBeLog } from "@/lib/text/logs/may-be-log";
import { type Overview, wholeOverviewOf } from "@/lib/text/logs/whole-overview";
import type { FileView } from "@/lib/web/view/paste-view";

answerJobs<FileView[], Overview>(async (files) => {
  const texts = files.map(async ({ decrypted, image, charset, language }) => {
    if (image || !decrypted) return "";
    const bytes = new Uint8Array(await decrypted.arrayBuffer());
    const file = { bytes, charset, language: language?.id ?? null };
    return mayBeLog(file, files.length) ? textOf(file) : "";
  });
  return wholeOverviewOf(await Promise.all(texts));
});
