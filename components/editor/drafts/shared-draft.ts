import { PREFIX } from "@/components/editor/browser-storage";
import { BLANK_FILE } from "@/lib/web/editor/editor-content";
import { SHARED_DRAFT, sharedPath } from "@/lib/web/install/paths";
import type { SharedText } from "@/lib/web/install/shared-text";

const escapeHtml = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const literalOf = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

/**
 * The answer to a share. Its script stores the text as a draft of its own, and opens the editor on
 * that, so the server keeps nothing. Only a browser that cannot do so stays here and sees the rest.
 */
export function sharedDraftPage({ title, text }: SharedText, nonce: string): string {
  const id = crypto.randomUUID().slice(0, 8);
  const draft = { title, files: [{ ...BLANK_FILE, text }] };
  return `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Shared text</title>
<script nonce="${nonce}">
sessionStorage.setItem("${PREFIX}draft:${SHARED_DRAFT}${id}", JSON.stringify(${literalOf(draft)}));
document.documentElement.hidden = true;
location.replace("${sharedPath(id)}");
</script>
<p>This browser could not hand the text to the editor. Copy it, and <a href="/">paste it there</a>.</p>
<textarea aria-label="Shared text" rows="20" cols="40" readonly>
${escapeHtml(text)}</textarea>
</html>`;
}
