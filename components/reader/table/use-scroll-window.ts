import {
  type RefObject,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";

/** In pixels: a row of one line, as the style sheet makes it. */
const ROW_HEIGHT = 29;
/** Browsers lay out nothing much taller. In a longer table, the rows left out take less room. */
const TALLEST = 8_000_000;
/** The window moves by this many rows or characters at a time. */
const STEP = { rows: 8, characters: 16 };

/** `place` is the row at the top. `left` and `room` are in characters, and `rows` is how many fit. */
type Sight = { place: number; rows: number; left: number; room: number };

type Anchor = { place: number; top: number };

export type ScrollWindow = {
  near: { from: number; until: number };
  left: number;
  room: number;
  /** The height that stands for a row that is not in the page. */
  unit: number;
};

const stepped = (value: number, step: number): number => step * Math.floor(value / step);

/** The first row in sight, and how far below the frame's top it is, or would be if it were in the page. */
function topRow(frame: HTMLElement, unit: number): Anchor {
  const edge = frame.getBoundingClientRect().top;
  const rows = [...frame.querySelectorAll<HTMLElement>("tbody > tr")];
  const row = rows.find((each) => each.getBoundingClientRect().bottom > edge);
  if (!row) return { place: 0, top: 0 };
  const top = row.getBoundingClientRect().top - edge;
  const { place, gapFrom } = row.dataset;
  if (place) return { place: Number(place), top };
  const passed = Math.max(0, Math.floor(-top / unit));
  return { place: Number(gapFrom) + passed, top: top + passed * unit };
}

function holdStill(frame: HTMLElement, { place, top }: Anchor): void {
  const row = frame.querySelector(`tbody > [data-place="${place}"]`);
  if (!row || frame.scrollTop === 0) return;
  const shift = row.getBoundingClientRect().top - frame.getBoundingClientRect().top - top;
  if (Math.abs(shift) >= 1) frame.scrollTop += shift;
}

/** The browser would glide to where the end was, which moves as rows come and go on the way. */
function jumpToEnds(frame: HTMLElement, event: KeyboardEvent): void {
  if (!["Home", "End"].includes(event.key) || event.shiftKey || event.altKey) return;
  event.preventDefault();
  frame.scrollTo({ top: event.key === "End" ? frame.scrollHeight : 0 });
}

/** Follows the frame's scrolling, and holds the top row still as estimates give way to real heights. */
export function useScrollWindow(
  frame: RefObject<HTMLElement | null>,
  count: number,
  wrap: boolean,
): ScrollWindow {
  const [sight, setSight] = useState<Sight>({ place: 0, rows: 30, left: 0, room: 160 });
  const unit = Math.min(ROW_HEIGHT, TALLEST / count);
  const lastAnchor = useRef<Anchor>(undefined);

  const follow = useEffectEvent((element: HTMLElement, draw: (change: () => void) => void) => {
    const { scrollTop, scrollLeft, scrollHeight, clientHeight, clientWidth } = element;
    const character =
      (element.querySelector("[data-ruler]")?.getBoundingClientRect().width ?? 0) || 8;
    const gutter = element.querySelector("thead th")?.getBoundingClientRect().width ?? 0;
    const isAtEnd = scrollTop > 0 && scrollTop + clientHeight >= scrollHeight - 1;
    const anchor = topRow(element, unit);
    lastAnchor.current = anchor;
    const rows = Math.ceil(Math.min(innerHeight, screen.height) / ROW_HEIGHT);
    const next = {
      place: stepped(anchor.place, STEP.rows),
      left: stepped(scrollLeft / character, STEP.characters),
      room: Math.floor((clientWidth - gutter) / character),
      rows,
    };
    if (Object.entries(next).every(([name, value]) => sight[name as keyof Sight] === value)) return;
    draw(() => setSight(next));

    if (isAtEnd) element.scrollTop = element.scrollHeight;
    else holdStill(element, anchor);
  });

  useLayoutEffect(() => {
    if (frame.current && lastAnchor.current) holdStill(frame.current, lastAnchor.current);
  }, [frame, wrap]);

  // Before the first paint, which needs the frame's width.
  useLayoutEffect(() => {
    if (frame.current) follow(frame.current, (change) => change());
  }, [frame]);

  useEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const onChange = (): void => follow(element, flushSync);
    const observer = new ResizeObserver(() => requestAnimationFrame(onChange));
    observer.observe(element);
    const stop = new AbortController();
    element.addEventListener("scroll", onChange, { passive: true, signal: stop.signal });
    element.addEventListener("keydown", (event) => jumpToEnds(element, event), {
      signal: stop.signal,
    });
    return () => {
      observer.disconnect();
      stop.abort();
    };
  }, [frame]);

  const { place, rows, left, room } = sight;
  const top = Math.min(place, count - 1);
  return {
    near: { from: top - 2 * STEP.rows, until: top + rows + 2 * STEP.rows },
    left,
    room,
    unit,
  };
}
