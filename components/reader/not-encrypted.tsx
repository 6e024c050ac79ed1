import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { SECRET_SETTING } from "@/lib/encryption/link";
import { useFragmentSetting } from "./address/fragment";

/** Whoever can write to the site's database could put an ordinary paste in an encrypted one's place. */
export function NotEncrypted(): ReactNode {
  return (
    useFragmentSetting(SECRET_SETTING) && (
      <Alert>
        This link has a key, but the paste is not encrypted. It may not be what its sender wrote.
      </Alert>
    )
  );
}
