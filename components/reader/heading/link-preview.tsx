import type { ReactNode } from "react";
import { formatSize } from "@/components/ui/format";
import { totalSize } from "@/lib/pastes/total-size";
import type { PasteView } from "@/lib/web/view/paste-view";
import { titleOf } from "./titles";

function summaryOf({ files }: PasteView): string {
  const languages = new Set(
    files.flatMap(({ language, image }) => (image ? "Image" : (language?.name ?? []))),
  );
  const size = formatSize(totalSize(files));
  const count = files.length > 1 && `${files.length} files`;
  return [count, [...languages].slice(0, 3).join(", "), size].filter(Boolean).join(" · ");
}

/**
 * What a chat shows under the link; never the text, since chats keep previews after a delete. React
 * puts these in the head, while Next's metadata may stream into the body for a bot it does not know.
 */
export function Preview({
  title,
  summary,
  siteName,
}: Record<"title" | "summary" | "siteName", string>): ReactNode {
  return (
    <>
      <meta name="description" content={summary} />
      <meta property="og:site_name" content={siteName} />
      <meta property="og:type" content="website" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={summary} />
      <meta name="twitter:card" content="summary" />
      <meta name="twitter:title" content={title} />
      <meta name="twitter:description" content={summary} />
    </>
  );
}

export function LinkPreview({
  paste,
  siteName,
}: {
  paste: PasteView;
  siteName: string;
}): ReactNode {
  return <Preview title={titleOf(paste)} summary={summaryOf(paste)} siteName={siteName} />;
}
