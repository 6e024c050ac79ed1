import type { Line } from "./lines";
import type { Span } from "./outline";

const GROUP = /^(?:##\[(end)?group\]|::(end)?group::)/;

/** Travis and GitLab draw over their markers, and may put several on one line. */
const NAMED = /(?:travis_fold:(start|end)|section_(start|end):\d+):([\w.-]+)/g;
const ONLY_MARKER = /^(?:$|travis_(?:fold|time):|section_end:|##\[endgroup\]|::endgroup::)/;

const MOST_DEPTH = 20;
const MARKERS_WITHIN = 1000;

type Marker = { name: string; isEnd: boolean };

function markersOn({ raw, message }: Line): Marker[] {
  const group = GROUP.exec(message);
  if (group) return [{ name: "", isEnd: Boolean(group[1] ?? group[2]) }];
  if (!raw.includes("travis_fold:") && !raw.includes("section_")) return [];
  return [...raw.slice(0, MARKERS_WITHIN).matchAll(NAMED)].map(([, travis, gitLab, name = ""]) => ({
    name,
    isEnd: (travis ?? gitLab) === "end",
  }));
}

/** Those that a runner both opened and closed. */
export function markedSections(lines: Line[]): Span[] {
  const sections: Span[] = [];
  const open: { name: string; from: number }[] = [];
  for (const line of lines) {
    const markers = markersOn(line);
    // What is drawn over an end's marker belongs to whatever comes next.
    const isLast = ONLY_MARKER.test(line.message) && markers.every(({ isEnd }) => isEnd);
    for (const { name, isEnd } of markers) {
      const depth = open.findLastIndex((section) => section.name === name);
      const [closed] = depth < 0 ? [] : open.splice(depth);
      if (isEnd && closed) sections.push({ from: closed.from, to: line.number - (isLast ? 0 : 1) });
      if (!isEnd && open.length < MOST_DEPTH) open.push({ name, from: line.number });
    }
  }
  return sections.filter(({ from, to }) => to > from);
}
