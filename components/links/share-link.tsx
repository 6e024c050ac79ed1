"use client";

import { type ReactNode, useState } from "react";
import { renderSVG } from "uqr";
import { CopyButton } from "@/components/reader/actions/copy-button";
import { QrDialog } from "@/components/reader/actions/share-dialogs";
import { ButtonLink } from "@/components/ui/button";
import { IconButton } from "@/components/ui/icon-button";
import { Download, QrCode } from "@/components/ui/icons";
import { QR_OPTIONS } from "@/lib/pastes/qr-options";

export function ShareLink({ shortUrl, code }: { shortUrl: string; code: string }): ReactNode {
  const [showsQr, setShowsQr] = useState(false);
  return (
    <>
      <CopyButton label="Copy" loadText={() => Promise.resolve(shortUrl)} />
      <span className="needs-script">
        <IconButton label="QR code" icon={QrCode} onClick={() => setShowsQr(true)} />
      </span>
      {showsQr && (
        <QrDialog address={shortUrl} onClose={() => setShowsQr(false)}>
          <ButtonLink
            href={`data:image/svg+xml,${encodeURIComponent(renderSVG(shortUrl, QR_OPTIONS))}`}
            download={`qr-${code}.svg`}
          >
            <Download aria-hidden /> Download SVG
          </ButtonLink>
        </QrDialog>
      )}
    </>
  );
}
