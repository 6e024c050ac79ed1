"use client";

import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DeadEnd } from "@/components/ui/dead-end";
import { Field } from "@/components/ui/field";
import { useForm } from "@/components/ui/use-form";
import type { OutcomeView, RefusalView } from "@/lib/http/paste-view";
import { Reader } from "./reader";

type Props = {
  pasteKey: string;
  /** What the link gave before anything was asked of the reader. */
  arrival: OutcomeView;
  action: (previous: unknown, form: FormData) => Promise<OutcomeView>;
};

type Reason = RefusalView["refused"];

const ENDS: Partial<Record<Reason, string>> = {
  not_found: "Not found",
  burned: "Already read",
  hidden: "Hidden",
};

const ASKS_PASSWORD = new Set<Reason>(["password_required", "wrong_password"]);

export function Gate({ pasteKey, arrival, action }: Props): ReactNode {
  const form = useForm<OutcomeView | null>(action, null);
  const view = form.state ?? arrival;
  if (!("refused" in view)) return <Reader paste={view} />;

  // A passing failure of the attempt leaves the form up, for another try.
  const gate = "refused" in arrival ? arrival : view;
  const locked = ASKS_PASSWORD.has(gate.refused);
  const end = ENDS[view.refused];
  if (end || !(locked || gate.burns)) {
    return <DeadEnd title={end ?? "Try again later"}>{view.detail}</DeadEnd>;
  }

  const complaint = view.refused === "password_required" ? undefined : form.state && view.detail;
  return (
    <Card title={locked ? "This paste has a password" : "This paste can be read once"}>
      {gate.burns && <p>Revealing it deletes it from the server, so be ready to copy it.</p>}
      <form {...form.props}>
        <input type="hidden" name="key" value={pasteKey} />
        {locked && (
          <Field label="Password">
            {(id) => (
              <input
                id={id}
                type="password"
                name="password"
                autoComplete="off"
                required
                autoFocus
              />
            )}
          </Field>
        )}
        <Alert>{form.failure ?? complaint ?? undefined}</Alert>
        <Button look="primary" disabled={form.pending}>
          {gate.burns ? "Reveal" : "Unlock"}
        </Button>
      </form>
    </Card>
  );
}
