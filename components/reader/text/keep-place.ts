import { Component, type ReactNode } from "react";
import { rowOnScreen } from "./row-on-screen";

type Props = { when: unknown; children: ReactNode };
type Place = { row: Element; top: number } | "end" | null;

export function currentPlace(): Place {
  const { scrollHeight, clientHeight } = document.documentElement;
  if (scrollY > 0 && scrollY + clientHeight >= scrollHeight - 2) return "end";
  for (const share of [0.5, 0.2, 0.8]) {
    const row = rowOnScreen(share);
    if (row) return { row, top: row.getBoundingClientRect().top };
  }
  return null;
}

export function returnTo(place: Place): void {
  if (place === "end") scrollTo(scrollX, document.documentElement.scrollHeight);
  else if (place?.row.isConnected) {
    const moved = place.row.getBoundingClientRect().top - place.top;
    if (moved !== 0) scrollBy(0, moved);
  }
}

/**
 * Holds the reader's line still when `when` changes the height of what is above it. Browsers' own
 * scroll anchoring does not look inside the text's sideways scroller, and only a class can measure
 * just before React changes the page.
 */
export class KeepPlace extends Component<Props> {
  override getSnapshotBeforeUpdate(previous: Props): Place {
    return previous.when === this.props.when ? null : currentPlace();
  }

  override componentDidUpdate(_props: Props, _state: unknown, place: Place): void {
    returnTo(place);
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
