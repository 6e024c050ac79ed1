import { type RefCallback, useCallback, useState } from "react";
import { splitAtSecret } from "@/lib/encryption/link";

type Target = {
  /** For the address's field. */
  ref: RefCallback<HTMLInputElement>;
  /** What the form last held back, and the short link needs after it. */
  fragment: string;
};

/** Keeps an encrypted paste's secret out of what a form sends. A redirect carries it over instead. */
export function useTarget(): Target {
  const [fragment, setFragment] = useState("");
  const ref = useCallback((field: HTMLInputElement | null) => {
    const listening = new AbortController();
    function holdBack({ formData }: FormDataEvent): void {
      const parts = splitAtSecret(field?.value.trim() ?? "");
      if (parts.fragment) formData.set("url", parts.address);
      setFragment(parts.fragment);
    }
    field?.form?.addEventListener("formdata", holdBack, listening);
    return () => listening.abort();
  }, []);
  return { ref, fragment };
}
