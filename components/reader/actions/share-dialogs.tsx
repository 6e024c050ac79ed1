import type { ReactNode } from "react";
import { encode } from "uqr";
import { Dialog } from "@/components/ui/dialog";
import { QR_OPTIONS } from "@/lib/pastes/qr-options";
import { CopyButton } from "./copy-button";
import { linkTo } from "./links";
import styles from "./share-dialogs.module.css";

type Props = { onClose: () => void };

type QrProps = Props & { address?: string; children?: ReactNode };

export function QrDialog({ address = linkTo("page"), onClose, children }: QrProps): ReactNode {
  // A QR code holds only so much, and half of a search would be another search.
  const link = (address.length > 500 ? address.replace(/[#&]find=.*/, "") : address).slice(0, 500);
  const { size, data } = encode(link, QR_OPTIONS);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <Dialog title="QR code" onClose={onClose}>
      <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`}>
        <title>The link as a QR code</title>
        <path d={squares.join("")} />
      </svg>
      <p className={`fine-print ${styles.caption}`}>{link}</p>
      {children}
    </Dialog>
  );
}

export function EmbedDialog({ onClose }: Props): ReactNode {
  const code = `<iframe src="${linkTo("embed")}" title="Paste" width="100%" height="400" loading="lazy"></iframe>`;
  return (
    <Dialog title="Embed code" onClose={onClose}>
      <p>Put this in a page to show the paste there. Anyone who sees that page can read it.</p>
      <code className={styles.snippet}>{code}</code>
      <CopyButton main label="Copy code" loadText={() => Promise.resolve(code)} />
    </Dialog>
  );
}
