import type { ReactNode } from "react";
import type { Hiding } from "@/components/reader/text/hiding";
import { rowsOf, type ShownText } from "@/components/reader/text/shown-text";
import { hasArrived, type Snapshot } from "@/components/reader/text/text-document";
import { unpackRest } from "@/components/reader/text/unpack";
import { Button } from "@/components/ui/button";
import { formatSize } from "@/components/ui/format";
import { SignInBeside } from "@/components/ui/session/sign-in-beside";
import { useStanding } from "@/components/ui/session/standing";
import { usePrinting } from "@/components/ui/use-printing";
import type { FileView } from "@/lib/web/view/paste-view";
import styles from "./file-panel.module.css";

/** Some 300 sheets. Laying out more for paper would hang the browser. */
const PRINTED_LENGTH = 1024 * 1024;

type Props = {
  file: FileView;
  shown: ShownText;
  snapshot: Snapshot;
  headBlocks: number;
  rawLink?: string;
  filter?: Hiding;
};

function PrintedRest({ shown, snapshot, headBlocks, filter }: Props): ReactNode {
  const printed = snapshot.blocks.filter(({ offset }) => offset < PRINTED_LENGTH);
  const rows = printed
    .slice(headBlocks)
    .flatMap((block) => rowsOf(shown, block))
    .filter(({ line }) => !filter?.hides(line));
  const complete = hasArrived(snapshot) && printed.length === snapshot.blocks.length;
  return (
    <>
      <pre className={styles.rest}>{rows.map(({ text }) => text).join("")}</pre>
      {!complete && (
        <p className={styles.note}>The printout stops here. Download the paste for the rest.</p>
      )}
    </>
  );
}

const TURN_LENGTH = 128 * 1024;

/** React escapes each piece as it arrives, and other requests are served in between. */
async function inTurns(chunks: AsyncIterator<string, void>): Promise<Awaited<ReactNode>> {
  await new Promise((resolve) => setTimeout(resolve));
  let text = "";
  while (text.length < TURN_LENGTH) {
    const { done, value } = await chunks.next();
    if (done) return text;
    text += value;
  }
  return [text, inTurns(chunks)];
}

/** The rest of a file that came with its page. For `noscript`, which only the server renders. */
function UnpackedText({ file }: { file: FileView }): ReactNode {
  // Node's own decoder differs from a browser's in several charsets.
  const text = import("@exodus/bytes/encoding.js").then(({ TextDecoderStream }) =>
    inTurns(unpackRest(file, TextDecoderStream)),
  );
  return <>{text}</>;
}

function WhyNotLoaded(): ReactNode {
  if (useStanding() !== "ended") return "You may be offline, or the paste may have changed.";
  return (
    <>
      You are no longer signed in.
      <SignInBeside />
    </>
  );
}

/** What follows the first HTML where it cannot scroll into view: without scripts, on paper, or offline. */
export function RestOfFile(props: Props): ReactNode {
  const { file, shown, snapshot, headBlocks, rawLink } = props;
  const printing = usePrinting();
  const last = shown.document.first.blocks[headBlocks - 1];
  const rest = file.text.slice(last ? last.offset + last.source.length : 0);

  if (printing) return <PrintedRest {...props} />;
  if (snapshot.status === "failed") {
    return (
      <p className={styles.note} role="alert">
        The rest could not be loaded. <WhyNotLoaded />{" "}
        <Button type="button" onClick={() => void shown.document.load().catch(() => {})}>
          Try again
        </Button>
      </p>
    );
  }
  if (file.decrypted) return null;
  if (file.packed && !file.whole) {
    return (
      <noscript>
        <pre className={styles.rest}>
          {/* HTML drops a line break that opens a `pre`. */}
          {`\n${rest}`}
          <UnpackedText file={file} />
        </pre>
      </noscript>
    );
  }
  return (
    <noscript>
      {rest && <pre className={styles.rest}>{rest}</pre>}
      {!file.whole && (
        <p className={styles.note}>
          This is the start. <a href={rawLink}>Read all {formatSize(file.size)}</a>.
        </p>
      )}
    </noscript>
  );
}
