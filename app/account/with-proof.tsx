import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { type Holder, mustSignInAgain } from "@/lib/accounts/passwords";
import { connectedProviders } from "@/lib/accounts/providers";
import { outsideProviders } from "@/lib/web/auth/providers";
import { confirmAction } from "./actions";

type Props = { holder: Holder; returnTo: string; children: ReactNode };

/** Shows a form that needs proof, unless the member must first get that from their provider. */
export async function WithProof({ holder, returnTo, children }: Props): Promise<ReactNode> {
  if (!(await mustSignInAgain(holder.member.id, holder.sessionToken))) return children;
  const connected = await connectedProviders(holder.member.id);
  // With none connected, any provider that proves the account's address will do.
  const providers = outsideProviders().filter(
    ({ id }) => connected.length === 0 || connected.includes(id),
  );
  return (
    <>
      <p>First confirm that it is you.</p>
      {providers.map(({ id, name }) => (
        <ActionForm
          key={id}
          action={confirmAction}
          hidden={{ provider: id, next: returnTo }}
          submit={`Confirm with ${name}`}
        />
      ))}
    </>
  );
}
