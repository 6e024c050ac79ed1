// oxlint-disable nextjs/no-img-element -- The reader imports nothing of Next.
import { type ReactNode, useEffect, useRef, useState } from "react";
import { fileAnchor } from "@/components/reader/address/line-link";
import { FileHeader } from "@/components/reader/file/file-header";
import type { PanelProps } from "@/components/reader/file/file-panel";
import panel from "@/components/reader/file/file-panel.module.css";
import { FIRST_BLOCK_ID } from "@/components/reader/text/block-view";
import { hasOwnCopy } from "@/components/reader/text/unpack";
import { Button, ButtonLink } from "@/components/ui/button";
import { Download } from "@/components/ui/icons";
import { rawPath } from "@/lib/pastes/paths";
import type { FileView, PasteView } from "@/lib/web/view/paste-view";
import styles from "./picture-panel.module.css";
import { dataUrlOf, picturePath, pictureUrl } from "./picture-url";

/** Undefined until a picture that came with the page has been unpacked. */
function usePictureUrl(paste: PasteView, file: FileView): string | undefined {
  const [unpacked, setUnpacked] = useState<string>();
  useEffect(() => {
    if (hasOwnCopy(file)) void Promise.resolve(pictureUrl(paste, file)).then(setUnpacked);
  }, [paste, file]);
  return hasOwnCopy(file) ? unpacked : picturePath(paste, file);
}

/** For `noscript`, which only the server renders. */
function InlinePicture({ file, alt }: { file: FileView; alt: string }): ReactNode {
  const { width, height } = file.image ?? {};
  return (
    <>
      {dataUrlOf(file).then((src) => (
        <img {...{ src, width, height }} alt={alt} />
      ))}
    </>
  );
}

export function PicturePanel(
  props: Pick<PanelProps, "paste" | "reading" | "index" | "spot">,
): ReactNode {
  const { paste, reading, index, spot } = props;
  const { file } = reading;
  const { width, height } = file.image ?? {};
  const name = file.name ?? "The image";
  const url = usePictureUrl(paste, file);
  const [hasFailed, setFailed] = useState(false);
  const needsScript = file.packed ? "needs-script" : undefined;
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (spot) section.current?.scrollIntoView({ block: "end" in spot ? "end" : "start" });
  }, [spot]);

  /** It may have failed before scripts started. */
  function checkLoaded(image: HTMLImageElement | null): void {
    if (image?.complete && image.currentSrc && image.naturalWidth === 0) setFailed(true);
  }

  return (
    <section className={panel.file} id={fileAnchor(index)} ref={section}>
      <FileHeader {...{ paste, file }} snapshot={reading.original.first}>
        {paste.files.length > 1 && (
          <>
            {paste.fetchable && (
              <ButtonLink look="quiet" href={rawPath(paste.key, name)} aria-label={`Raw: ${name}`}>
                Raw
              </ButtonLink>
            )}
            <span className={needsScript}>
              <ButtonLink
                look="quiet"
                href={url}
                download={name}
                title={`Download ${name}`}
                target="_self"
              >
                <Download aria-hidden /> <span className="visually-hidden">Download {name}</span>
              </ButtonLink>
            </span>
          </>
        )}
      </FileHeader>
      <div className={styles.picture} id={index === 0 ? FIRST_BLOCK_ID : undefined}>
        {hasFailed ? (
          <p role="alert">
            The image could not be shown. It may be damaged or gone, or you may be offline.{" "}
            <Button type="button" onClick={() => setFailed(false)}>
              Try again
            </Button>
          </p>
        ) : (
          <a
            href={url}
            target="_blank"
            rel="noreferrer"
            title="Open at full size"
            className={needsScript}
          >
            {url ? (
              <img
                {...{ width, height }}
                src={url}
                alt={name}
                loading={index > 0 && !hasOwnCopy(file) ? "lazy" : undefined}
                ref={checkLoaded}
                onError={() => setFailed(true)}
              />
            ) : (
              <svg {...{ width, height }} viewBox={`0 0 ${width} ${height}`} aria-hidden />
            )}
          </a>
        )}
        {file.packed && (
          <noscript>
            <InlinePicture file={file} alt={name} />
          </noscript>
        )}
      </div>
    </section>
  );
}
