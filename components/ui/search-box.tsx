import type { ReactNode } from "react";

type Props = { placeholder: string; words: string };

/** Sends its words as `q`. */
export function SearchBox({ placeholder, words }: Props): ReactNode {
  return (
    <input
      type="search"
      name="q"
      aria-label="Words to find"
      placeholder={placeholder}
      maxLength={200}
      autoCapitalize="none"
      autoComplete="off"
      defaultValue={words}
    />
  );
}
