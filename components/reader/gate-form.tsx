import { Flame, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import type { Form } from "@/components/ui/use-form";
import { reportPath } from "@/lib/pastes/paths";
import type { GateKind } from "./gate-state";

type Props = { segment: string; kind: GateKind; form: Form; complaint?: string };

export function GateForm({ segment, kind: { locked, burns }, form, complaint }: Props): ReactNode {
  return (
    <Card
      title={locked ? "This paste has a password" : "This paste can be read once"}
      icon={locked ? <Lock /> : <Flame />}
    >
      {locked && <p>Enter the password that came with the link.</p>}
      {burns && <p>Revealing it deletes it from the server, so be ready to copy or save it.</p>}
      <form {...form.props}>
        <input type="hidden" name="key" value={segment} />
        {burns && <input type="hidden" name="burns" />}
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
        {/* Cleared while sending, so that the same complaint twice is seen and heard twice. */}
        <Alert>{form.pending ? undefined : (form.failure ?? complaint)}</Alert>
        <Button look="primary" disabled={form.pending}>
          {burns ? "Reveal" : "Unlock"}
        </Button>
      </form>
      <ButtonLink look="quiet" href={reportPath(segment)} rel="nofollow">
        Report
      </ButtonLink>
    </Card>
  );
}
