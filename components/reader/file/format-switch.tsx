import { type ReactNode, useState } from "react";
import { TextDocument } from "@/components/reader/text/text-document";
import { Button } from "@/components/ui/button";
import { type FileReading, shownAtFirst } from "./file-reading";

type Props = {
  reading: FileReading;
  hasControls: boolean;
  isLive: boolean;
  onChange: (reading: FileReading) => void;
};

/** Another way to show a file. Switching resolves to the new reading, or to why there is none. */
type Format = { label: string; active: boolean; toggle(): Promise<FileReading | string> };

function otherFormat(
  reading: FileReading,
  hasControls: boolean,
  isLive: boolean,
): Format | undefined {
  const { file, original, shown } = reading;
  const plain = { file, original, shown: shownAtFirst(file, original) };
  // A formatted copy would stand still while the text grew.
  const language = isLive ? undefined : file.language?.id;

  if (file.log?.records) {
    const { asWritten } = reading;
    const switched = { ...plain, asWritten: !asWritten };
    return { label: "Formatted", active: !asWritten, toggle: async () => switched };
  }
  if (language === "json") {
    const active = shown.document !== original;
    async function formatted(): Promise<FileReading | string> {
      const text = await (await import("./format-json")).formatJson(await original.wholeText());
      if (text === undefined) return "This is not valid JSON";
      return { ...plain, shown: { ...shown, document: new TextDocument({ text }) } };
    }
    return { label: "Formatted", active, toggle: async () => (active ? plain : formatted()) };
  }
  if (!hasControls) return undefined;
  const switched = { ...plain, shown: { ...shown, asTerminal: !shown.asTerminal } };
  return { label: "As in a terminal", active: shown.asTerminal, toggle: async () => switched };
}

export function FormatSwitch({ reading, hasControls, isLive, onChange }: Props): ReactNode {
  const [complaint, setComplaint] = useState<string>();
  const format = otherFormat(reading, hasControls, isLive);
  if (!format) return null;

  async function toggle(): Promise<void> {
    const next = await format?.toggle().catch(() => "Could not load it");
    setComplaint(typeof next === "string" ? next : undefined);
    if (typeof next === "object") onChange(next);
  }

  return (
    <span className="needs-script">
      <output>{complaint}</output>
      <Button type="button" look="quiet" aria-pressed={format.active} onClick={() => void toggle()}>
        {format.label}
      </Button>
    </span>
  );
}
