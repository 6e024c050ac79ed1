import mermaid, { MermaidError, type RenderResult } from "mermaid";
import { answerJobs } from "@/components/workers/answer-jobs";
import { NOT_LOADED } from "@/components/workers/messages";
import { withoutDirectionControls } from "./direction";

export type Drawing = {
  light: string;
  dark: string;
  width: number;
  height: number;
  /** What it must stand on, if it names a theme of its own. */
  colorScheme?: "light" | "dark";
};

/** The page's own thread paints the result. */
const LIMITS = { maxOutputLength: 1_000_000 };
const TOO_LARGE = "It is too large to draw.";

async function draw(code: string, theme: "default" | "dark"): Promise<RenderResult> {
  return mermaid.render("diagram", code, {
    config: {
      theme,
      securityLevel: "strict",
      limits: LIMITS,
      fontFamily: "Arial, Helvetica, sans-serif",
    },
  });
}

const addressOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

answerJobs(async (text: string): Promise<Drawing | string> => {
  const code = withoutDirectionControls(text);
  try {
    const { svg, width, height } = await draw(code, "default");
    const dark = await draw(code, "dark");
    const ownScheme = /theme\W+[\w-]*dark/.test(code) ? "dark" : "light";
    const colorScheme = dark.svg === svg ? ownScheme : undefined;
    return { light: addressOf(svg), dark: addressOf(dark.svg), width, height, colorScheme };
  } catch (error) {
    if (!(error instanceof MermaidError)) throw error;
    if (error.code === "NOT_LOADED") return NOT_LOADED;
    if (error.code === "UNSUPPORTED_DIAGRAM") return "It starts with no known kind of diagram.";
    return error.code === "LIMIT" ? TOO_LARGE : error.message.replace(/\n.*/s, "").slice(0, 300);
  }
});
