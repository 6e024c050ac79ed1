import { unstable_rethrow } from "next/navigation";
import { type SubmitEvent, useActionState, useRef, useState, useTransition } from "react";
import { NO_ANSWER } from "@/components/ui/no-answer";
import { waitAtMost } from "@/components/ui/wait-at-most";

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

const PATIENCE_MS = 30_000;
const OVERDUE =
  "The server has not answered yet. Wait a little longer, or check your connection and try again.";

/** Next sends one action at a time and cannot abort any, but stops waiting if the history changes. */
const letOtherActionsPass = (): void => history.replaceState(null, "", location.href);

/**
 * A form on a server action. Without scripts the browser posts it. With them it is sent from here,
 * because React's own way empties the form after an error, and drops the page if the network fails.
 *
 * Only the latest try's answer is shown, unless one `isFinal`: that is taken from any try, and stays.
 */
export function useForm<State>(
  action: (state: Awaited<State>, data: FormData) => Promise<State>,
  initial: Awaited<State>,
  isFinal: (state: Awaited<State>) => boolean = () => false,
): Form & { state: Awaited<State> } {
  const [posted, post] = useActionState(action, initial);
  const [state, setState] = useState(posted);
  const [failure, setFailure] = useState<string>();
  const [pending, startSending] = useTransition();
  const latest = useRef<FormData>(null);

  async function send(data: FormData): Promise<"settled"> {
    try {
      const answer = await action(state, data);
      if (latest.current === data || isFinal(answer)) {
        setState((shown) => (isFinal(shown) ? shown : answer));
        setFailure(undefined);
      }
    } catch (error) {
      unstable_rethrow(error);
      // Next passes on a plain-text refusal, such as the gateway's 413, as the error's message.
      const answered = error instanceof Error && !(error instanceof TypeError);
      if (latest.current === data) setFailure(answered ? error.message : NO_ANSWER);
    }
    return "settled";
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
    latest.current = data;
    setFailure(undefined);
    startSending(async () => {
      if (await waitAtMost(send(data), PATIENCE_MS)) return;
      setFailure(OVERDUE);
      letOtherActionsPass();
    });
  }

  return { state, pending, failure, props: { action: post, onSubmit } };
}
