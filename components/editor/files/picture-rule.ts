"use client";

import { createContext } from "react";
import { BLANK_FILE, type EditorContent } from "@/lib/web/editor/editor-content";

/** Why whoever is at the form may not attach a picture. Undefined if they may. */
export const WhyNoPictures = createContext<string | undefined>(undefined);

/** A fork as its maker may create it, and what to tell them if that is less than the original. */
export function withAllowedFiles(
  content: EditorContent,
  whyNot: string | undefined,
): { content: EditorContent; notice?: string } {
  const pictures = content.files.filter(({ image }) => image);
  if (!whyNot || pictures.length === 0) return { content };
  const texts = content.files.filter(({ image }) => !image);
  const names = pictures.map(({ name }) => name || "the image").join(", ");
  return {
    content: { ...content, files: texts.length > 0 ? texts : [BLANK_FILE] },
    notice: `This fork leaves out ${names}. ${whyNot}`,
  };
}
