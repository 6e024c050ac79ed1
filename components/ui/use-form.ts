import { unstable_rethrow } from "next/navigation";
import { type SubmitEvent, useActionState, useState, useTransition } from "react";
import { NO_ANSWER } from "./no-answer";

export type Form = {
  /** For the `form` element. */
  props: {
    action: (data: FormData) => void;
    onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  };
  pending: boolean;
  /** Set when the server's answer never came. */
  failure?: string;
};

/**
 * A form on a server action. Without scripts the browser posts it. With them it is sent from here,
 * because React's own way empties the form after an error, and drops the page if the network fails.
 */
export function useForm<State>(
  action: (state: Awaited<State>, data: FormData) => Promise<State>,
  initial: Awaited<State>,
): Form & { state: Awaited<State> } {
  const [posted, post] = useActionState(action, initial);
  const [state, setState] = useState(posted);
  const [failure, setFailure] = useState<string>();
  const [pending, startSending] = useTransition();

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
    setFailure(undefined);
    startSending(async () => {
      try {
        setState(await action(state, data));
      } catch (error) {
        unstable_rethrow(error);
        // Next passes on a plain-text refusal, such as the gateway's 413, as the error's message.
        const answered = error instanceof Error && !(error instanceof TypeError);
        setFailure(answered ? error.message : NO_ANSWER);
      }
    });
  }

  return { state, pending, failure, props: { action: post, onSubmit } };
}
