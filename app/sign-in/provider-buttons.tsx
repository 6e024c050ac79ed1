import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { outsideProviders } from "@/lib/web/auth/providers";
import { providerAction } from "./actions";

export function ProviderButtons({ next }: { next: string }): ReactNode {
  return outsideProviders().map(({ id, name }) => (
    <ActionForm
      key={id}
      action={providerAction}
      hidden={{ provider: id, next }}
      submit={`Continue with ${name}`}
    />
  ));
}
