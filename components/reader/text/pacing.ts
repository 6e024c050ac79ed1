const SLICE_MS = 12;

/** Makes a function to await inside a long loop. It lets the page paint and react now and then. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    // Unlike a timer, a message is not slowed down in a background tab.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener("message", () => resolve(port1.close()));
      port1.start();
      port2.postMessage(null);
    });
    since = performance.now();
  };
}
