import { useEffect, useEffectEvent, useRef } from "react";

/** The browser asks before leaving while `atRisk`. The function returned ends that at once. */
export function useLeaveWarning(atRisk: boolean): () => void {
  // Not state: the page moves on before another render.
  const released = useRef(false);
  const warn = useEffectEvent((event: BeforeUnloadEvent) => {
    if (!released.current) event.preventDefault();
  });
  useEffect(() => {
    if (!atRisk) return undefined;
    const listener = (event: BeforeUnloadEvent): void => warn(event);
    window.addEventListener("beforeunload", listener);
    return () => window.removeEventListener("beforeunload", listener);
  }, [atRisk]);
  return () => void (released.current = true);
}
