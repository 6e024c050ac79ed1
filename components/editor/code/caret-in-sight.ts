import type { Extension } from "@codemirror/state";
import { EditorView, ViewPlugin } from "@codemirror/view";

/** On a narrow screen, the bar with Create covers the foot of the page. */
const BAR = { media: "(width < 64rem)", height: 72 };

export const caretInSight: Extension = [
  EditorView.scrollMargins.of(() =>
    matchMedia(BAR.media).matches ? { bottom: BAR.height } : null,
  ),
  // A phone's keyboard has opened.
  ViewPlugin.define((view) => {
    let height = visualViewport?.height ?? 0;
    function onResize(): void {
      const before = height;
      height = visualViewport?.height ?? 0;
      // Zooming and the browser's own bars change the height too, but not like this.
      if (view.hasFocus && visualViewport?.scale === 1 && height < before * 0.8)
        view.dispatch({ scrollIntoView: true });
    }
    visualViewport?.addEventListener("resize", onResize);
    return { destroy: () => visualViewport?.removeEventListener("resize", onResize) };
  }),
];
