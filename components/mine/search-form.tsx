import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { optionsOf } from "@/components/ui/options-of";
import { SearchBox } from "@/components/ui/search-box";
import styles from "./mine.module.css";

export type Search = { q: string; visibility: string; protection: string };

export const VISIBILITY_NAMES = { unlisted: "Only by link", public: "Public", private: "Private" };

export function SearchForm({ search }: { search: Search }): ReactNode {
  return (
    <search>
      <form className={styles.search} action="/mine">
        <SearchBox placeholder="Title, file name or text" words={search.q} />
        <select name="visibility" aria-label="Visibility" defaultValue={search.visibility}>
          {optionsOf({ "": "Any access", ...VISIBILITY_NAMES })}
        </select>
        <select name="protection" aria-label="Protection" defaultValue={search.protection}>
          {optionsOf({ "": "Any kind", password: "Password", burn: "Burns" })}
        </select>
        <Button>Search</Button>
      </form>
    </search>
  );
}
