import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { formatSize } from "@/components/ui/format";
import type { Form } from "@/components/ui/use-form";
import type { WritingState } from "./editor-state";
import { Options } from "./options";
import styles from "./paste-form.module.css";

type Props = { state: WritingState; form: Form; maxBytes: number };

export function PasteForm({ state: { error, values = {} }, form, maxBytes }: Props): ReactNode {
  return (
    <form className={styles.form} {...form.props}>
      <h1 className="visually-hidden">New paste</h1>
      <div className={styles.sheet}>
        <input
          name="title"
          aria-label="Title"
          placeholder="Title (optional)"
          autoComplete="off"
          defaultValue={values.title}
        />
        <textarea
          name="text"
          aria-label="Text"
          placeholder="Paste or type here"
          defaultValue={values.text}
          autoFocus
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
        />
        <div className={styles.attach}>
          <input type="file" name="file" aria-label="Attach files" multiple />
          <span>Up to {formatSize(maxBytes)}</span>
        </div>
      </div>
      <Alert>{form.failure ?? error}</Alert>
      <div className={styles.options}>
        <Options values={values} />
        <Button look="primary" disabled={form.pending}>
          Create
        </Button>
      </div>
    </form>
  );
}
