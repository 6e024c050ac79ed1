"use client";

import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DeadEnd } from "@/components/ui/dead-end";
import { useForm } from "@/components/ui/form/use-form";
import { Check, Flag } from "@/components/ui/icons";
import styles from "./abuse.module.css";
import { KeyChoice } from "./key-choice";
import { MessageField } from "./message-field";

const REASONS = {
  spam: "Spam or a scam",
  malware: "Malware",
  personal_data: "Someone's personal data",
  credentials: "Passwords or keys",
  other: "Something else",
};

const WORDS = {
  paste: { noun: "paste", maker: "author", question: "What does it hold?" },
  link: { noun: "short link", maker: "owner", question: "What does it lead to?" },
};

export type ReportState = {
  sent?: boolean;
  error?: string;
  reason?: string;
  details?: string;
  encryption_key?: string;
};

type Props = {
  about?: keyof typeof WORDS;
  pasteKey: string;
  action: (state: ReportState, form: FormData) => Promise<ReportState>;
};

export function ReportForm({ about = "paste", pasteKey, action }: Props): ReactNode {
  const { noun, maker, question } = WORDS[about];
  const { state, pending, failure, props } = useForm<ReportState>(action, {});
  if (state.sent) {
    return (
      <DeadEnd title="Report sent" icon={<Check />}>
        {`Thank you. The ${noun} is now in the moderators' queue, unless they have already hidden it.`}
      </DeadEnd>
    );
  }
  return (
    <Card title={`Report this ${noun}`} icon={<Flag />}>
      <p>
        Your report goes to this site's moderators, and not to the {noun}'s {maker}.
      </p>
      <form {...props}>
        <input type="hidden" name="key" value={pasteKey} />
        <fieldset className={styles.reasons}>
          <legend>{question}</legend>
          {Object.entries(REASONS).map(([reason, words]) => (
            <label key={reason} className={styles.choice}>
              <input
                type="radio"
                name="reason"
                value={reason}
                defaultChecked={reason === state.reason}
                required
              />
              {words}
            </label>
          ))}
        </fieldset>
        <MessageField label="Details (optional)" name="details" defaultValue={state.details} />
        {about === "paste" && <KeyChoice typed={state.encryption_key} />}
        <Alert>{pending ? undefined : (failure ?? state.error)}</Alert>
        <Button look="primary" disabled={pending}>
          Send report
        </Button>
      </form>
    </Card>
  );
}
