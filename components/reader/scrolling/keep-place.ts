import { Component, type ReactNode } from "react";
import { rowOnScreen } from "./row-on-screen";

type Props = { when: unknown; place?: () => Place; children: ReactNode };
type RowPlace = { row: Element; top: number } | null;
type Place = RowPlace | "end";

const placeOf = (row?: Element): RowPlace =>
  row ? { row, top: row.getBoundingClientRect().top } : null;

export const middleRow = (): RowPlace =>
  placeOf(rowOnScreen(0.5) ?? rowOnScreen(0.2) ?? rowOnScreen(0.8));

/** Whatever is pressed on the screen lies below it, and so stays still too. */
export const topRow = (): RowPlace =>
  placeOf(
    [...document.querySelectorAll("[data-line]")].find(
      (row) => row.getBoundingClientRect().bottom > 0,
    ),
  );

export function isAtEnd(): boolean {
  const { scrollHeight, clientHeight } = document.documentElement;
  // A phone's screen grows when its address bar slides away.
  return scrollY + Math.max(clientHeight, innerHeight) >= scrollHeight - 2;
}

export const currentPlace = (): Place => (scrollY > 0 && isAtEnd() ? "end" : middleRow());

export function returnTo(place: Place): void {
  if (place === "end") scrollTo(scrollX, document.documentElement.scrollHeight);
  else if (place?.row.getClientRects().length) {
    const moved = place.row.getBoundingClientRect().top - place.top;
    if (moved !== 0) scrollBy(0, moved);
  }
}

/**
 * Holds the reader's line still when `when` changes the height of what is above it. Safari has no scroll
 * anchoring, and no browser's looks inside the sideways scroller of unwrapped text. Only a class can
 * measure just before React changes the page.
 */
export class KeepPlace extends Component<Props> {
  override getSnapshotBeforeUpdate(previous: Props): Place {
    const { when, place = currentPlace } = this.props;
    return previous.when === when ? null : place();
  }

  override componentDidUpdate(_props: Props, _state: unknown, place: Place): void {
    returnTo(place);
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
