type Watch = { subscribe: (listener: () => void) => () => void; announce: () => void };

/** The browser sends no event for a change that the page makes itself, so the page must `announce` those. */
export function watchAddress(event: "hashchange" | "popstate"): Watch {
  const listeners = new Set<() => void>();
  return {
    subscribe: (listener) => {
      listeners.add(listener);
      addEventListener(event, listener);
      return () => {
        listeners.delete(listener);
        removeEventListener(event, listener);
      };
    },
    announce: () => {
      for (const listener of listeners) listener();
    },
  };
}
