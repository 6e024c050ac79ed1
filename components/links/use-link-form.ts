import { type ComponentProps, useEffect, useRef } from "react";
import { useForm } from "@/components/ui/use-form";
import type { LinkAction, LinkFormState } from "./link-form-state";

type LinkForm = LinkFormState & { props: ComponentProps<"form">; pending: boolean };

/** A form that goes back to its defaults once its work is done. */
export function useLinkForm(action: LinkAction): LinkForm {
  const { state, pending, failure, props } = useForm<LinkFormState>(action, {});
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (state.done) ref.current?.reset();
  }, [state]);
  const error = pending ? undefined : (failure ?? state.error);
  return { ...state, error, pending, props: { ...props, ref } };
}
