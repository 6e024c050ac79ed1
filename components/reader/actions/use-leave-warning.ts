import { useEffect, useRef } from "react";

/** Makes the browser ask before the last copy is lost. Call the result once it is kept elsewhere. */
export function useLeaveWarning(lastCopy: boolean): () => void {
  const kept = useRef(false);
  useEffect(() => {
    if (!lastCopy) return;
    const warn = (event: BeforeUnloadEvent): void => {
      if (!kept.current) event.preventDefault();
    };
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [lastCopy]);
  return () => {
    kept.current = true;
  };
}
