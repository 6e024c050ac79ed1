import { languageId, languageName } from "@/lib/pastes/languages";
import type { OutcomeView } from "./paste-view";

/** A link that ends in `.py` gives its language to a lone file that has none. */
export function withLinkLanguage(view: OutcomeView, segment: string): OutcomeView {
  if ("refused" in view) return view;
  const [file, ...others] = view.files;
  const id = languageId(/\.([^.]+)$/.exec(segment)?.[1] ?? "");
  if (!id || !file || file.language || others.length > 0) return view;
  return { ...view, files: [{ ...file, language: { id, name: languageName(id) } }] };
}
