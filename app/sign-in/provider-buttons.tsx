import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { outsideProviders } from "@/lib/web/auth/providers";
import { providerAction } from "./actions";

export function ProviderButtons({ next }: { next: string }): ReactNode {
  return outsideProviders().map(({ id, name }, index) => (
    <ActionForm
      key={id}
      action={providerAction}
      hidden={{ provider: id, next }}
      leavesSite
      submit={`Continue with ${name}`}
      look={index === 0 && !passwordsAreOn() ? "primary" : undefined}
    />
  ));
}
