import { counted } from "@/components/ui/format";
import { isNarrowed, type View } from "./view";

/** How far a list or a search has got, with what is on the screen. */
export type Progress = { count: number; next: string | null; outOfTime: boolean; damaged: number };

export type Noun = "paste" | "link";

/** Whether the pages before this one, if there were any, are known to have held nothing. */
const beginsEmpty = ({ cursor, unmatched }: View): boolean => !cursor || unmatched !== "";

function foundInWords(
  view: View,
  { count, next, outOfTime, damaged }: Progress,
  noun: Noun,
): string {
  const found = `${counted(count, noun)}${isNarrowed(view) ? " found" : ""}`;
  if (outOfTime)
    return `The search ran out of time, with ${count > 0 ? found : "nothing found"} ${view.cursor ? "in this part" : "so far"}.`;
  if (next) return `${found} on this page.`;
  if (count > 0) return `${found}${view.cursor ? " on this last page" : ""}.`;
  if (!isNarrowed(view)) return view.cursor ? `No more ${noun}s.` : `No ${noun}s yet.`;
  if (!beginsEmpty(view)) return "No more matches.";
  return damaged > 0 ? "No match in what could be read." : "Nothing matches.";
}

/** "Nothing matches" is said only of a search that has read everything, from its start to its end. */
export function progressInWords(view: View, progress: Progress, noun: Noun): string {
  const { damaged } = progress;
  const unread = ` The text of ${counted(damaged, noun)} is damaged, and could not be searched.`;
  return foundInWords(view, progress, noun) + (damaged > 0 && view.q.trim() ? unread : "");
}

export function nextPageOf(view: View, { count, next, damaged }: Progress): View {
  const unmatched = beginsEmpty(view) && count === 0 && damaged === 0;
  return { ...view, cursor: next ?? "", unmatched: unmatched ? "1" : "" };
}
