import { type ReactNode, useRef, useState } from "react";
import { entryState } from "@/components/reader/address/entry-state";
import { changeFragment } from "@/components/reader/address/fragment";
import { fileAnchor } from "@/components/reader/address/line-link";
import { Button } from "@/components/ui/button";
import { optionsOf } from "@/components/ui/form/options-of";
import { charsetParameter } from "@/lib/pastes/charset-choice";
import { CHARSET_CHOICES } from "@/lib/text/charset-names";
import type { PasteView } from "@/lib/web/view/paste-view";
import styles from "./charset-picker.module.css";
import { type FileReading, rereadIn } from "./file-reading";

type Props = {
  paste: PasteView;
  reading: FileReading;
  index: number;
  onChange: (reading: FileReading) => void;
};

function putInAddress(parameter: string, charset: string): void {
  const url = new URL(location.href);
  url.searchParams.set(parameter, charset);
  history.replaceState(entryState(), "", url);
}

/** Without scripts the form replaces the whole query, so it carries the other files' choices too. */
function OtherChoices({ paste: { files }, index }: Pick<Props, "paste" | "index">): ReactNode {
  return files.map(
    ({ charset, storedCharset = charset }, other) =>
      other !== index &&
      charset !== storedCharset && (
        <input
          key={other}
          type="hidden"
          name={charsetParameter(other, files.length)}
          value={charset}
        />
      ),
  );
}

/** With scripts the page never reloads, since that would take another reading of a burn paste. */
export function CharsetPicker({ paste, reading: { file }, index, onChange }: Props): ReactNode {
  const [wanted, setWanted] = useState<string>();
  const [failed, setFailed] = useState(false);
  const latest = useRef<string>(undefined);
  const several = paste.files.length > 1;
  const parameter = charsetParameter(index, paste.files.length);

  async function choose(charset: string): Promise<void> {
    setWanted((latest.current = charset));
    const reread = await rereadIn(charset, paste, file).catch(() => undefined);
    // Arrow keys choose faster than the network answers.
    if (latest.current !== charset) return;
    setWanted(undefined);
    setFailed(!reread);
    if (!reread) return;
    onChange(reread);
    // A query would tell the site of the files.
    if (paste.encrypted) changeFragment({ [parameter]: charset });
    else putInAddress(parameter, charset);
  }

  return (
    <form
      className={`not-printed ${styles.picker} ${paste.usedReading ? "needs-script" : ""}`}
      action={several ? `#${fileAnchor(index)}` : undefined}
      // Without scripts, the new page asks for the password again. This one stays open.
      target={paste.fetchable ? undefined : "_blank"}
    >
      <select
        name={parameter}
        aria-label={several ? `Charset of ${file.name}` : "Charset"}
        title="If the text looks garbled, choose another charset"
        autoComplete="off"
        value={wanted ?? file.charset}
        onChange={({ target }) => void choose(target.value)}
      >
        {!(file.charset in CHARSET_CHOICES) && <option>{file.charset}</option>}
        {optionsOf(CHARSET_CHOICES)}
      </select>
      <output>{failed && "Could not load it"}</output>
      <noscript>
        <OtherChoices paste={paste} index={index} />
        <Button look="quiet">Apply</Button>
      </noscript>
    </form>
  );
}
