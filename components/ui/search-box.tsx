"use client";

import type { ComponentProps, ReactNode } from "react";
import { sendWithoutSecret } from "./send-without-secret";

/** Sends its words as `q`. */
export function SearchBox(props: ComponentProps<"input">): ReactNode {
  return (
    <input
      type="search"
      name="q"
      ref={sendWithoutSecret}
      aria-label="Words to find"
      maxLength={200}
      autoCapitalize="none"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      {...props}
    />
  );
}
