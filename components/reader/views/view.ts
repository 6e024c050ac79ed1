import type { ComponentType } from "react";
import type { LineRange } from "@/components/reader/address/line-link";
import type { Found } from "@/components/reader/find/found";
import type { Spot } from "@/components/reader/scrolling/spot";
import type { TextDocument } from "@/components/reader/text/text-document";
import type { PasteView } from "@/lib/web/view/paste-view";

export type ViewSource = { text: string; index: number; paste: PasteView };

export type ViewProps<Model> = {
  model: Model;
  paste: PasteView;
  /** Of the file in its paste. */
  index: number;
  original: TextDocument;
  wrap: boolean;
  /** Lines of the source, so that one link works in the view and in the source. */
  selected?: LineRange;
  /** A match is in the searchable text. Any other line is the source's. */
  spot?: Spot;
  found?: Found;
  /** A view that shows other text than the source gives Find that text. */
  onSearchable: (text?: TextDocument) => void;
};

/** A way to show a file as what it is, in place of its source. */
export type View<Model> = {
  /** A string says why the file stays text. The signal comes when the model is no longer needed. */
  read(source: ViewSource, signal: AbortSignal): Promise<Model | string>;
  Shown: ComponentType<ViewProps<Model>>;
};
