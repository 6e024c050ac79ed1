import type { ComponentProps, ReactNode } from "react";

/** Sends its words as `q`. */
export function SearchBox(props: ComponentProps<"input">): ReactNode {
  return (
    <input
      type="search"
      name="q"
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
