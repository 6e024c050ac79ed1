import { type MarkdownJob, parseMarkdown } from "./parse-markdown";

addEventListener("message", ({ data }: MessageEvent<MarkdownJob>) => {
  postMessage("started");
  try {
    postMessage(parseMarkdown(data));
  } catch {
    // Nesting deep enough to fill the parser's stack.
    postMessage(null);
  }
});
