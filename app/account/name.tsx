import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { Panel } from "@/components/account/panel";
import { namesOf } from "@/lib/accounts/names";
import { changeNameAction } from "./actions";

const ABOUT =
  "Readers see it on your new pastes, and your teams see it too. Leave it empty to have none.";

export async function Name({ userId }: { userId: string }): Promise<ReactNode> {
  const { name, providerName } = (await namesOf(userId)) ?? {};
  const field = { name: "name", label: "Your name", autoComplete: "name", dir: "auto" };
  return (
    <Panel title="Name" about={ABOUT}>
      <ActionForm
        action={changeNameAction}
        fields={[{ ...field, required: false, defaultValue: name ?? "" }]}
        submit="Save name"
      />
      {!name && providerName && (
        <p className="fine-print">
          Until you choose one, only your teams see the name that your provider gave:{" "}
          <bdi>{providerName}</bdi>.
        </p>
      )}
    </Panel>
  );
}
