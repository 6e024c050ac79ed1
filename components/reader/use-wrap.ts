import { useSyncExternalStore } from "react";
import { currentPlace, returnTo } from "./scrolling/keep-place";
import { isWrapping, setWrapping } from "./wrap-setting";

function subscribe(notify: () => void): () => void {
  const observer = new MutationObserver(notify);
  observer.observe(document.documentElement, { attributeFilter: ["data-wrap"] });
  return () => observer.disconnect();
}

export const useWrap = (): boolean => useSyncExternalStore(subscribe, isWrapping, () => true);

export function toggleWrap(): void {
  const place = currentPlace();
  setWrapping(!isWrapping());
  returnTo(place);
}
