import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import styles from "./link-list.module.css";

export function LinkSearch({ words }: { words: string }): ReactNode {
  return (
    <search>
      <form className={styles.search} action="/links">
        <input
          type="search"
          name="q"
          aria-label="Words to find"
          placeholder="Words in the web address"
          maxLength={200}
          autoCapitalize="none"
          autoComplete="off"
          defaultValue={words}
        />
        <Button>Search</Button>
      </form>
    </search>
  );
}
