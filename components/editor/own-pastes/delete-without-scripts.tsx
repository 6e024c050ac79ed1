import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import styles from "@/components/editor/created.module.css";
import { DELETE_WARNING } from "./delete-paste";

type Props = { pasteKey: string; post: (form: FormData) => void };

/** Stands in for `DeletePaste`, and asks once as it does. */
export function DeleteWithoutScripts({ pasteKey, post }: Props): ReactNode {
  return (
    <details className={styles.withoutScripts}>
      <summary>Delete</summary>
      <form action={post}>
        <input type="hidden" name="key" value={pasteKey} />
        <p>{DELETE_WARNING}</p>
        <Button look="danger">Delete for good</Button>
      </form>
    </details>
  );
}
