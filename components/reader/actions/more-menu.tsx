import { type ReactNode, use, useId, useRef, useState } from "react";
import { offerFork, OpenEditor } from "@/components/editor/fork-handoff";
import { rawLinkOf } from "@/components/reader/file/file-reading";
import { Button } from "@/components/ui/button";
import {
  Code,
  Download,
  Ellipsis,
  FileText,
  Flag,
  GitFork,
  Printer,
  QrCode,
} from "@/components/ui/icons";
import { withSecret } from "@/lib/encryption/link";
import { downloadPath, reportPath, UNCOUNTED } from "@/lib/pastes/paths";
import type { PasteView } from "@/lib/web/view/paste-view";
import styles from "./actions.module.css";
import { isEmbeddable, isShareable } from "./links";
import { bytesOf, saveCopy } from "./save-copy";
import { useNotice } from "./use-notice";

type Props = {
  paste: PasteView;
  onKept: () => void;
};

export function MoreMenu({ paste, onKept }: Props): ReactNode {
  const { key, files, fetchable } = paste;
  const id = useId();
  const openEditor = use(OpenEditor);
  const opener = useRef<HTMLButtonElement>(null);
  const [dialog, setDialog] = useState<ReactNode>();
  const [notice, tell] = useNotice();

  function closeDialog(): void {
    setDialog(undefined);
    opener.current?.focus();
  }

  // Not React's `lazy`: it would take the whole page down if the network has gone.
  function openDialog(name: "QrDialog" | "EmbedDialog"): void {
    import("./share-dialogs").then(
      ({ [name]: Chosen }) => setDialog(<Chosen onClose={closeDialog} />),
      () => tell("Could not load that. Check your connection."),
    );
  }

  function save(): void {
    saveCopy(paste).then(onKept, () => tell("Could not save it. Copy the text instead."));
  }

  function forkCopy(): void {
    const copies = files.map(async (file) => ({
      name: file.name,
      language: file.language?.id ?? null,
      charset: file.charset,
      image: file.image,
      bytes: new Uint8Array(await (await bytesOf(file)).arrayBuffer()),
    }));
    Promise.all(copies).then(
      (forked) => {
        offerFork({
          title: paste.title,
          visibility: paste.visibility,
          encrypted: paste.encrypted,
          files: forked,
        });
        openEditor?.();
      },
      () => tell("Could not fork it. Download it instead."),
    );
  }

  return (
    <span className={fetchable ? styles.more : `needs-script ${styles.more}`}>
      <Button type="button" ref={opener} popoverTarget={id}>
        <Ellipsis aria-hidden /> <span className={styles.label}>More</span>
      </Button>
      <div id={id} popover="auto" className={`not-printed ${styles.menu}`}>
        {fetchable ? (
          <>
            {files.length === 1 && files[0] && (
              <a href={rawLinkOf(key, files[0])}>
                <FileText aria-hidden /> Raw
              </a>
            )}
            <a href={downloadPath(key) + UNCOUNTED}>
              <Download aria-hidden /> Download
            </a>
            <a href={`/?fork=${key}`} rel="nofollow">
              <GitFork aria-hidden /> Fork
            </a>
          </>
        ) : (
          <>
            <Command menu={id} run={save}>
              <Download aria-hidden /> Download
            </Command>
            <Command menu={id} run={forkCopy}>
              <GitFork aria-hidden /> Fork
            </Command>
          </>
        )}
        {isShareable(paste) && (
          <Command menu={id} run={() => openDialog("QrDialog")}>
            <QrCode aria-hidden /> QR code
          </Command>
        )}
        {isEmbeddable(paste) && (
          <Command menu={id} run={() => openDialog("EmbedDialog")}>
            <Code aria-hidden /> Embed code
          </Command>
        )}
        <Command menu={id} run={() => window.print()}>
          <Printer aria-hidden /> Print
        </Command>
        {isShareable(paste) && (
          <a
            href={paste.secret ? withSecret(reportPath(key), paste.secret) : reportPath(key)}
            rel="nofollow"
          >
            <Flag aria-hidden /> Report
          </a>
        )}
      </div>
      {dialog}
      {notice}
    </span>
  );
}

type CommandProps = { menu: string; run: () => void; children: ReactNode };

function Command({ menu, run, children }: CommandProps): ReactNode {
  return (
    <button
      type="button"
      className="needs-script"
      popoverTarget={menu}
      popoverTargetAction="hide"
      onClick={run}
    >
      {children}
    </button>
  );
}
