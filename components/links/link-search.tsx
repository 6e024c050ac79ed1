"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { SearchBox } from "@/components/ui/form/search-box";
import { sendWithoutSecret } from "@/components/ui/form/send-without-secret";
import styles from "./link-list.module.css";

export function LinkSearch({ words }: { words: string }): ReactNode {
  return (
    <search>
      <form className={styles.search} action="/links">
        <SearchBox
          ref={sendWithoutSecret}
          placeholder="Alias or web address"
          defaultValue={words}
        />
        <Button>Search</Button>
      </form>
    </search>
  );
}
