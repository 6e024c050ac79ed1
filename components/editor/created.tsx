import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import type { Form } from "@/components/ui/use-form";
import type { CreatedState } from "./editor-state";

export function Created({ state, form }: { state: CreatedState; form: Form }): ReactNode {
  const { url, delete_token } = state.paste;
  return (
    <Card title="Your link is ready">
      {state.burns && <p>It can be read only once, so send it on without revealing it yourself.</p>}
      <Field label="Link">{(id) => <input id={id} readOnly value={url} />}</Field>
      <ButtonLink look="primary" href={url}>
        Open
      </ButtonLink>
      <Field label="Delete token: keep it to delete the paste later">
        {(id) => <input id={id} readOnly value={delete_token} />}
      </Field>
      <form {...form.props}>
        <Alert>{form.failure ?? state.error}</Alert>
        <Button look="danger" disabled={form.pending}>
          Delete
        </Button>
      </form>
    </Card>
  );
}
