import { type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import { useWindowEvent } from "@/components/ui/use-window-event";

type Screen = RefObject<HTMLElement | null>;

const rowLinksIn = (screen: HTMLElement | null): HTMLAnchorElement[] => [
  ...(screen?.querySelectorAll<HTMLAnchorElement>("[data-row]") ?? []),
];

const isInOrBelowView = (link: Element): boolean => link.getBoundingClientRect().top >= 0;

/** Safari has ended a composition by the time it reports the key that ended it, with this code. */
const COMPOSING = 229;

function belongsElsewhere(event: KeyboardEvent): boolean {
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  const isComposing = event.isComposing || event.keyCode === COMPOSING;
  return isShortcut || isComposing || document.querySelector("dialog:popover-open") !== null;
}

/** What a key does, or nothing if it is left to the browser. */
function deedOf(key: string, focused: Element, screen: HTMLElement): (() => void) | undefined {
  const box = screen.querySelector<HTMLInputElement>("[type=search]");
  const links = rowLinksIn(screen);
  const row = focused.closest("li");
  const place = links.findIndex((link) => row?.contains(link));
  const link = links[place];
  const moveTo = (target?: HTMLElement | null): (() => void) | undefined =>
    target ? () => target.focus() : undefined;

  if (focused === box) return key === "ArrowDown" ? moveTo(links[0]) : undefined;
  if (focused.matches("input:not([type=checkbox])")) return undefined;
  if (key === "/") {
    return () => {
      box?.focus();
      box?.select();
    };
  }
  if (focused.matches("select")) return undefined;
  if (key === "ArrowDown") return moveTo(link ? links[place + 1] : links.find(isInOrBelowView));
  if (!link) return undefined;
  if (key === "ArrowUp") return moveTo(links[place - 1] ?? box);
  if (key === "Escape") return moveTo(box);
  if (key === "Enter" && focused.matches("input")) return () => link.click();
  if (key === " " && focused === link) return () => row?.querySelector("input")?.click();
  return undefined;
}

/** While the rows are behind the search box, Down waits: they are not the ones that it is meant for. */
export function useListKeys(screen: Screen, isBehind: boolean): void {
  const waitingIn = useRef<Element>(null);
  useEffect(() => {
    if (isBehind) return;
    if (waitingIn.current === document.activeElement) rowLinksIn(screen.current)[0]?.focus();
    waitingIn.current = null;
  }, [screen, isBehind]);

  useWindowEvent("input", () => (waitingIn.current = null));
  useWindowEvent("keydown", (event) => {
    if (!screen.current || !(event.target instanceof Element) || belongsElsewhere(event)) return;
    if (isBehind && event.key === "ArrowDown" && event.target.matches("[type=search]")) {
      waitingIn.current = event.target;
      return;
    }
    const deed = deedOf(event.key, event.target, screen.current);
    if (!deed) return;
    event.preventDefault();
    deed();
  });
}

type Entry = { opened?: string } | null;

/** Puts the focus back in the list when what had it has left the screen, and on Back from a paste. */
export function useKeptFocus(screen: Screen, shown: unknown): void {
  const focused = useRef<EventTarget>(null);
  useWindowEvent("focusin", ({ target }) => (focused.current = target));
  useLayoutEffect(() => {
    if (!(focused.current instanceof Element) || focused.current.isConnected) return;
    const heir = rowLinksIn(screen.current)[0] ?? screen.current?.querySelector("output");
    heir?.focus({ preventScroll: true });
  }, [screen, shown]);

  useWindowEvent("click", ({ target }) => {
    const opened = rowLinksIn(screen.current).find((link) => link.contains(target as Node));
    if (opened)
      history.replaceState({ ...(history.state as Entry), opened: opened.dataset.row }, "");
  });
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    const opened = (history.state as Entry)?.opened;
    const link = rowLinksIn(screen.current).find(({ dataset }) => dataset.row === opened);
    link?.focus({ preventScroll: true });
  }, [screen]);
}
