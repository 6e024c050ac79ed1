import { isNotebook } from "@/lib/text/notebook";
import type { FileView } from "@/lib/web/view/paste-view";
import type { View } from "./view";

export type ViewKind = {
  /** What its button says, beside Source. */
  label: string;
  fits: (file: FileView) => boolean;
  // oxlint-disable-next-line typescript/no-explicit-any -- Each has a model of its own, which only it reads.
  load: () => Promise<{ view: View<any> }>;
};

const inLanguage =
  (...ids: string[]): ViewKind["fits"] =>
  ({ language }) =>
    ids.includes(language?.id ?? "");

const KINDS: ViewKind[] = [
  {
    label: "Changes",
    fits: inLanguage("diff"),
    load: () => import("@/components/reader/patch/patch-view"),
  },
  {
    label: "Preview",
    fits: inLanguage("markdown"),
    load: () => import("@/components/reader/markdown/markdown-view"),
  },
  {
    label: "Table",
    fits: inLanguage("csv", "tsv"),
    load: () => import("@/components/reader/table/table-view"),
  },
  {
    label: "Notebook",
    fits: ({ name, language, text }) => isNotebook({ name, language: language?.id }, text),
    load: () => import("@/components/reader/notebook/notebook-view"),
  },
];

export const viewKindOf = (file: FileView): ViewKind | undefined =>
  file.log ? undefined : KINDS.find(({ fits }) => fits(file));
