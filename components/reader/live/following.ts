import { readFragment } from "@/components/reader/address/fragment";
import { savedPlace } from "@/components/reader/address/use-saved-place";
import { isAtEnd, returnTo } from "@/components/reader/scrolling/keep-place";
import { Store } from "@/components/reader/store";

const INPUTS = ["wheel", "touchmove", "keydown", "pointerdown"];

/** Before that, the foot of the page is not yet the end of the text. */
const isEndInPage = (): boolean =>
  !document.querySelector('[data-file]:is([data-starting], [aria-busy="true"])');

/** Keeps the end of the page on the screen until the reader goes elsewhere. */
export class Following extends Store {
  #isOn = true;
  #isStarted = false;
  #lastTop = 0;
  #lastWidth?: number;
  /** The page was sent to a line. If that brings it to the end, the reader has not asked to follow. */
  #wasSent = false;

  readonly isOn = (): boolean => this.#isOn;

  /** Returns what ends it. */
  start(): () => void {
    const { anchor, settings } = readFragment();
    if (anchor || settings.has("find") || savedPlace()) this.stop();
    this.#isStarted = true;
    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    addEventListener("scroll", () => this.#noticeScrolling(), options);
    addEventListener("resize", this.keepUp, options);
    for (const type of INPUTS) addEventListener(type, () => (this.#wasSent = false), options);
    const observer = new ResizeObserver(this.keepUp);
    observer.observe(document.body);
    const readiness = new MutationObserver(this.keepUp);
    readiness.observe(document.body, { subtree: true, attributeFilter: ["data-starting"] });
    return () => {
      this.#isStarted = false;
      listening.abort();
      observer.disconnect();
      readiness.disconnect();
    };
  }

  readonly stop = (): void => {
    this.#wasSent = true;
    this.#set(false);
  };

  readonly resume = (): void => {
    getSelection()?.removeAllRanges();
    this.#lastTop = scrollY;
    this.#set(true);
    this.keepUp();
  };

  readonly keepUp = (): void => {
    if (!this.#isStarted) return;
    // The event for a scroll comes a frame after it.
    this.#noticeScrolling();
    if (getSelection()?.isCollapsed === false) this.#set(false);
    if (!this.#isOn || !isEndInPage()) return;
    returnTo("end");
    this.#lastTop = scrollY;
  };

  #noticeScrolling(): void {
    const width = document.documentElement.clientWidth;
    // When a phone is turned, it is the browser that scrolls, and often to the top.
    const moved = width === (this.#lastWidth ?? width) ? scrollY - this.#lastTop : 0;
    this.#lastTop = scrollY;
    this.#lastWidth = width;
    if (moved < 0 && !isAtEnd()) this.#set(false);
    else if (moved > 0 && isAtEnd() && !this.#wasSent) this.#set(true);
  }

  #set(isOn: boolean): void {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.notify();
  }
}
