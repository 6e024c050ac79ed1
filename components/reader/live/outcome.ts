import {
  known,
  NO_OUTLINE,
  overviewInWorker,
  type KnownOutline,
} from "@/components/reader/log/use-outlines";
import type { TextDocument } from "@/components/reader/text/text-document";
import type { Cause } from "@/lib/text/logs/overview";

export type Outcome = { outline: KnownOutline; cause?: Cause };

export async function outcomeOf(document: TextDocument): Promise<Outcome> {
  try {
    const {
      logs: [outline],
      cause,
    } = await overviewInWorker(await document.wholeText());
    return { outline: outline ? known(outline) : NO_OUTLINE, cause };
  } catch {
    return { outline: { ...NO_OUTLINE, hasFailed: true } };
  }
}
