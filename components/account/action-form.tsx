"use client";

import {
  type ComponentProps,
  type ReactNode,
  type SubmitEvent,
  useEffect,
  useRef,
  useState,
} from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { copyText } from "@/components/ui/clipboard";
import { InputField, SelectField } from "@/components/ui/form/field";
import { useForm } from "@/components/ui/form/use-form";
import { useSecretFragment } from "@/components/ui/use-hash";
import type { FormState } from "@/lib/web/auth/forms";
import { SIGNED_IN_BESIDE } from "@/lib/web/auth/return-path";
import styles from "./action-form.module.css";
import type { FieldSpec } from "./fields";
import { AwaitSignIn } from "./provider-tab";
import { ReturnField } from "./return-field";

type Props = {
  action: (state: FormState, form: FormData) => Promise<FormState>;
  fields?: FieldSpec[];
  hidden?: Record<string, string>;
  submit: string;
  look?: ComponentProps<typeof Button>["look"];
  /** It goes to a provider before it leads to `hidden.next`. */
  leavesSite?: boolean;
};

function Control({ options, ...field }: FieldSpec): ReactNode {
  if (!options) return <InputField required {...field} />;
  const { label, name, defaultValue } = field;
  return <SelectField {...{ label, name, options, defaultValue }} />;
}

function NewToken({ token }: { token: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  return (
    <div className={styles.notice}>
      <p>Copy your new token now. It will not be shown again.</p>
      <output className={styles.token} aria-label="New token">
        {token}
      </output>
      <span className="needs-script">
        <Button type="button" onClick={() => void copyText(token).then(setCopied)}>
          {copied ? "Copied" : "Copy token"}
        </Button>
      </span>
    </div>
  );
}

/** A form on a server action, with the answer shown in place. It works without scripts. */
export function ActionForm(given: Props): ReactNode {
  const { action, fields = [], hidden = {}, submit, look, leavesSite } = given;
  const { state, pending, failure, props } = useForm<FormState>(action, {});
  const { error, typed, notice, newToken, leaveFor } = state;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (state.notice ?? state.newToken) form.current?.reset();
  }, [state]);

  const carriesSecret = useSecretFragment() !== "" && "next" in hidden;
  const beside = carriesSecret && leavesSite;
  const [waits, setWaits] = useState(false);
  /** Only a post that the browser makes itself takes the fragment through the answer's redirect. */
  function postWithFragment(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    event.currentTarget.target = beside ? "_blank" : "";
    event.currentTarget.submit();
    if (beside) setWaits(true);
  }

  return (
    <form
      ref={form}
      className={styles.form}
      {...props}
      onSubmit={carriesSecret ? postWithFragment : props.onSubmit}
    >
      {Object.entries(hidden).map(([name, value]) =>
        name === "next" ? (
          <ReturnField key={name} path={beside ? SIGNED_IN_BESIDE : value} />
        ) : (
          <input key={name} type="hidden" name={name} value={value} />
        ),
      )}
      {fields.map((field) => (
        <Control
          key={field.name}
          {...field}
          defaultValue={typed?.[field.name] ?? field.defaultValue}
        />
      ))}
      <Alert>{pending ? undefined : (failure ?? error)}</Alert>
      <Button look={look} disabled={pending}>
        {submit}
      </Button>
      {notice && !pending && <output className={styles.notice}>{notice}</output>}
      {waits && hidden.next && <AwaitSignIn path={hidden.next} />}
      {newToken && <NewToken key={newToken} token={newToken} />}
      {leaveFor && (
        <>
          {/* Not a redirect, which the policy's `form-action` would stop at this site's edge. */}
          <meta httpEquiv="refresh" content={`0;url=${leaveFor}`} />
          <a href={leaveFor}>Go on to the provider</a>
        </>
      )}
    </form>
  );
}
