import type { ReactNode } from "react";
import { lineId } from "@/components/reader/text/line-link";

/** As in "File 2, lines 7, 9: 2 cards". Captured whole, so that a split keeps it. */
const PLACES = /(File \d+, lines? \d+(?:, \d+)*)/;

function linkLines(place: string, page: string): ReactNode {
  const [, start, file, lines = ""] = /^(File (\d+), lines? )(.*)/.exec(place) ?? [];
  const links = lines.split(", ").map((line, index) => [
    index > 0 && ", ",
    <a key={line} href={`${page}#${lineId(Number(file) - 1, Number(line))}`}>
      {line}
    </a>,
  ]);
  return [start, links];
}

/** A scanner's evidence, with each line that it names as a link into the text on `page`. */
export function Evidence({ text, page }: { text: string; page: string }): ReactNode {
  return text.split(PLACES).map((part, index) => (index % 2 ? linkLines(part, page) : part));
}
