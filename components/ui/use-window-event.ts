import { useEffect, useEffectEvent } from "react";

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  phase: "capture" | "bubble" = "bubble",
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: phase === "capture" };
    addEventListener(type, (event) => onEvent(event), options);
    return () => listening.abort();
  }, [type, phase]);
}
