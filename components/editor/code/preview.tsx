import type { ReactNode } from "react";

export function Preview({ text }: { text: string }): ReactNode {
  return text;
}
