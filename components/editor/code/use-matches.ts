import { isolateHistory } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Query } from "@/components/reader/find/query";
import { formatCount } from "@/components/ui/format";
import { askWorker } from "@/components/workers/ask-worker";
import { NOT_LOADED } from "@/components/workers/messages";
import workers from "@/lib/generated/workers.json";
import { firstAtLeast } from "@/lib/text/binary-search";
import { knownMatches, setMatches } from "./match-marks";
import type { Job, Matches, Replaced } from "./matches";

export type Status = { words: string; isProblem?: boolean };

const matchesIn = (count: number): string =>
  count === 0 ? "No matches" : `${formatCount(count)} ${count === 1 ? "match" : "matches"}`;

/** In a worker, which a pattern can keep busy without harm. A string says what went wrong. */
async function ask<Answer extends object>(job: Job, signal: AbortSignal): Promise<Answer | string> {
  const answer = await askWorker<Answer | { problem: string }>(workers.matches, job, signal);
  if (answer === NOT_LOADED) return "Search could not be loaded. Check your connection.";
  if (typeof answer === "string") return "This search took too long, and was stopped.";
  return "problem" in answer ? answer.problem : answer;
}

/** Searches the view whenever the query or `text`, which is what the view holds, changes. */
export function useMatches(
  view: EditorView,
  text: string,
  query: Query,
): {
  status: Status;
  step: (by: 1 | -1) => void;
  replace: (by: string, which: "one" | "all") => void;
} {
  const [status, setStatus] = useState<Status>({ words: "" });
  const working = useRef<AbortController>(undefined);
  /** Typing in the text searches again too, but must leave the caret alone. */
  const afterSearch = useRef<"select" | Status>(undefined);

  function select({ starts, ends }: Matches, wanted: number): void {
    if (starts.length === 0) return setStatus({ words: matchesIn(0) });
    const index = (wanted + starts.length) % starts.length;
    const [anchor, head] = [starts[index]!, ends[index]!];
    const effects = EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 40 });
    view.dispatch({ selection: { anchor, head }, effects, userEvent: "select.search" });
    const line = formatCount(view.state.doc.lineAt(anchor).number);
    setStatus({
      words: `${formatCount(index + 1)} of ${formatCount(starts.length)}, line ${line}`,
    });
  }

  /** Stops the job before. If the text changes meanwhile, there is no answer, and it is searched again. */
  async function run<Answer extends object>(replace?: Job["replace"]): Promise<Answer | undefined> {
    working.current?.abort();
    const { signal } = (working.current = new AbortController());
    const { doc } = view.state;
    const answer = await ask<Answer>({ text: doc.toString(), query, replace }, signal).catch(
      () => {},
    );
    if (signal.aborted) return undefined;
    working.current = undefined;
    if (view.state.doc !== doc) return void search();
    if (typeof answer !== "string") return answer ?? undefined;
    setStatus({ words: answer, isProblem: true });
    return undefined;
  }

  async function search(): Promise<void> {
    if (!query.text) return setStatus({ words: "" });
    if (afterSearch.current === "select") setStatus({ words: "Searching…" });
    const matches = await run<Matches>();
    if (!matches) return;
    view.dispatch({ effects: setMatches.of(matches) });
    const next = afterSearch.current;
    afterSearch.current = undefined;
    if (next !== "select") setStatus(next ?? { words: matchesIn(matches.starts.length) });
    else if (view.hasFocus) setStatus({ words: matchesIn(matches.starts.length) });
    else select(matches, firstAtLeast(matches.starts, view.state.selection.main.from));
  }

  const searchAnew = useEffectEvent(() => {
    afterSearch.current = "select";
    void search();
  });
  useEffect(() => {
    searchAnew();
    return () => {
      working.current?.abort();
      view.dispatch({ effects: setMatches.of(null) });
    };
  }, [view, query]);

  const searchIfStale = useEffectEvent(() => {
    if (!working.current && view.state.field(knownMatches) === "stale") void search();
  });
  useEffect(() => searchIfStale(), [text]);

  /** The index of the match that is selected, or else of the next. */
  function place({ starts, ends }: Matches): { index: number; isSelected: boolean } {
    const { from, to } = view.state.selection.main;
    const index = firstAtLeast(starts, from);
    return { index, isSelected: starts[index] === from && ends[index] === to };
  }

  function step(by: 1 | -1): void {
    const known = view.state.field(knownMatches);
    if (!known || known === "stale") {
      afterSearch.current = "select";
      return void search();
    }
    const { index, isSelected } = place(known);
    select(known, by === 1 && !isSelected ? index : index + by);
  }

  async function replaceMatches(by: string, at?: number): Promise<void> {
    const replaced = await run<Replaced>({ by, at });
    if (!replaced) return;
    const { count, ...change } = replaced;
    if (count === 0) return setStatus({ words: matchesIn(0) });
    const changes = view.state.changes(change);
    const caret = Math.min(view.state.selection.main.from, changes.newLength);
    afterSearch.current = at === undefined ? { words: `Replaced ${formatCount(count)}` } : "select";
    view.dispatch({
      changes,
      selection: { anchor: at === undefined ? caret : changes.mapPos(change.to, 1) },
      annotations: isolateHistory.of("full"),
      userEvent: "input.replace",
      scrollIntoView: true,
    });
    void search();
  }

  function replace(by: string, which: "one" | "all"): void {
    const known = view.state.field(knownMatches);
    if (!query.text) return;
    if (which === "all") void replaceMatches(by);
    else if (known && known !== "stale" && place(known).isSelected)
      void replaceMatches(by, view.state.selection.main.from);
    else step(1);
  }

  return { status, step, replace };
}
