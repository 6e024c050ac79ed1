import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { fetchMore, fetchResults, type Results } from "./fetch-listing";
import { firstPageOf, isSameView, listPath, type View, viewOf } from "./view";

/** When a change is searched for: at once, at a pause in typing, or once a word has been composed. */
export type Timing = "now" | "paused" | "composed";

type LiveList = {
  /** What the form says, which the results may not have caught up with. */
  view: View;
  results: Results;
  loading: boolean;
  show: (view: View, timing?: Timing) => void;
  goOn: () => void;
  reload: () => void;
};

const PAUSE_MS = 200;

const viewInAddress = (): View => viewOf(new URLSearchParams(location.search));

/** Keeps the form, the address and the results in step. `served` is new after every server action. */
export function useLiveList(served: Results, path: string): LiveList {
  const [view, setView] = useState(served.view);
  const [results, setResults] = useState(served);
  const [loading, setLoading] = useState(false);
  const wanted = useRef<View>(null);
  const request = useRef<AbortController>(null);
  const wasTyping = useRef(false);

  function supersede(): AbortSignal {
    request.current?.abort();
    request.current = new AbortController();
    return request.current.signal;
  }

  async function load(fetching: (signal: AbortSignal) => Promise<Results>): Promise<void> {
    const signal = supersede();
    setLoading(true);
    const answer = await fetching(signal);
    if (signal.aborted) return;
    setResults(answer);
    setLoading(false);
  }

  /** One run of typing makes one entry in the history. */
  function record(next: View): void {
    const here = viewInAddress();
    if (isSameView(here, next)) return;
    const isTyping = isSameView({ ...firstPageOf(here), q: next.q }, next);
    const change = isTyping && wasTyping.current ? "replaceState" : "pushState";
    history[change](null, "", listPath(path, next));
    wasTyping.current = isTyping;
  }

  function search(next: View): void {
    record(next);
    const resumed = isSameView(next, results.view) ? results.resumed : 0;
    void load((signal) => fetchResults({ view: next, team: served.team, resumed }, signal));
  }

  function show(next: View, timing: Timing = "now"): void {
    wanted.current = next;
    setView(next);
    const signal = supersede();
    if (timing === "paused") setTimeout(() => signal.aborted || search(next), PAUSE_MS);
    if (timing !== "now") return;
    search(next);
    wasTyping.current = false;
  }

  const reload = (): void => show(wanted.current ?? viewInAddress());

  const onServed = useEffectEvent((latest: Results) => {
    const isWanted = isSameView(latest.view, wanted.current ?? viewInAddress());
    if (!isWanted || results.resumed > 0) return reload();
    supersede();
    setResults(latest);
    setLoading(false);
  });
  useEffect(() => onServed(served), [served]);
  useEffect(() => () => request.current?.abort(), []);

  useWindowEvent("popstate", () => location.pathname === path && show(viewInAddress()));
  // Back may bring the page out of the browser's memory, with pastes that have since changed.
  useWindowEvent("pageshow", ({ persisted }) => persisted && reload());

  function goOn(): void {
    if (!loading && isSameView(view, results.view))
      void load((signal) => fetchMore(results, signal));
  }

  return { view, results, loading, show, goOn, reload };
}
