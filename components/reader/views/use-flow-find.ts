import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { searchedLines } from "@/components/reader/scrolling/row-on-screen";
import { TextDocument } from "@/components/reader/text/text-document";
import { type FlowText, lineOfElement, rangeIn, readFlow } from "./flow-text";
import { marksInLines } from "./line-marks";
import { revealRange } from "./reveal";
import type { ViewProps } from "./view";

/** Colours arrive a block at a time, and each replaces text nodes. */
const SETTLING_MS = 150;
/** Around the current match. */
const MARKED_LINES = 1000;

type Searchable = { document: TextDocument; flow?: FlowText };

/** The document is read only once Find asks for its text. */
function useSearchable(
  root: RefObject<HTMLElement | null>,
  onSearchable: ViewProps<unknown>["onSearchable"],
): Searchable | undefined {
  const [searchable, setSearchable] = useState<Searchable>();

  useEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    let now: Searchable;
    let timer: ReturnType<typeof setTimeout>;

    function offer(): void {
      async function* rest(): AsyncGenerator<string> {
        const flow = readFlow(element as HTMLElement);
        setSearchable((now = { document, flow }));
        yield flow.text;
      }
      const document = new TextDocument({ text: "", rest });
      setSearchable((now = { document }));
      onSearchable(document);
    }
    function readAgain(): void {
      const flow = readFlow(element as HTMLElement);
      if (flow.text === now.flow?.text) setSearchable((now = { ...now, flow }));
      else offer();
    }
    searchedLines.set(element, (block) => (now.flow ? lineOfElement(now.flow, block) : 1));
    const observer = new MutationObserver(() => {
      clearTimeout(timer);
      if (now.flow) timer = setTimeout(readAgain, SETTLING_MS);
    });
    observer.observe(element, { subtree: true, childList: true, characterData: true });
    offer();
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [root, onSearchable]);
  return searchable;
}

/** Marks ranges without touching the nodes, which are React's. Every document on the page shares a name. */
function paint(name: string, ranges: Range[]): () => void {
  const highlight = CSS.highlights.get(name) ?? new Highlight();
  CSS.highlights.set(name, highlight);
  for (const range of ranges) highlight.add(range);
  return () => ranges.forEach((range) => highlight.delete(range));
}

/** Lets Find search a rendered document as it is shown, and mark and visit its matches. */
export function useFlowFind(
  root: RefObject<HTMLElement | null>,
  { found, spot, onSearchable }: ViewProps<unknown>,
): void {
  const searchable = useSearchable(root, onSearchable);
  const match = spot && "match" in spot ? spot : undefined;

  const rangesNear = useEffectEvent((reach: number): { others: Range[]; current: Range[] } => {
    const ranges = { others: [] as Range[], current: [] as Range[] };
    const { document, flow } = searchable ?? {};
    if (!document || !flow) return ranges;
    const middle = match?.line ?? 1;
    const marks = marksInLines(document, found, match, middle - reach, middle + reach + 1);
    for (const [line, inLine] of marks) {
      for (const { start, end, current } of inLine)
        ranges[current ? "current" : "others"].push(rangeIn(flow, line, start, end));
    }
    return ranges;
  });

  useEffect(() => {
    if (!found || !("highlights" in CSS)) return undefined;
    const { others, current } = rangesNear(MARKED_LINES);
    const erasers = [paint("match", others), paint("current-match", current)];
    return () => erasers.forEach((erase) => erase());
  }, [searchable, found, match]);

  useEffect(() => match && revealRange(() => rangesNear(0).current[0]), [match]);
}
