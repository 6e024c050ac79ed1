import { type ComponentProps, useEffect, useRef } from "react";
import { useForm } from "@/components/ui/form/use-form";
import type { LinkAction, LinkFormState, TypedLink } from "./link-form-state";

type LinkForm = Omit<LinkFormState, "typed"> & {
  typed: Partial<TypedLink>;
  props: ComponentProps<"form">;
  pending: boolean;
};

/** A form that goes back to its defaults once its work is done. */
export function useLinkForm(action: LinkAction, offered: Partial<TypedLink> = {}): LinkForm {
  const { state, pending, failure, props } = useForm<LinkFormState>(action, {});
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (state.done) ref.current?.reset();
  }, [state]);
  const error = pending ? undefined : (failure ?? state.error);
  const typed = state.typed ?? (state.done ? {} : offered);
  return { ...state, typed, error, pending, props: { ...props, ref } };
}
