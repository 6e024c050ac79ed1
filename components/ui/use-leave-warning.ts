import { useEffect, useRef } from "react";

/** The browser asks before leaving while `atRisk`. The function returned ends that at once. */
export function useLeaveWarning(atRisk: boolean): () => void {
  // Not state: the page may move on before another render.
  const released = useRef(false);
  useEffect(() => {
    if (!atRisk) return undefined;
    const warn = (event: BeforeUnloadEvent): void => {
      if (!released.current) event.preventDefault();
    };
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [atRisk]);
  return () => {
    released.current = true;
  };
}
