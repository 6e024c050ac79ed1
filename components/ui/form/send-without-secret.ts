import { withoutSecret } from "@/lib/encryption/link";

/**
 * The `ref` of a field into which people paste links. The field keeps what was typed, and its form
 * sends that without any encrypted paste's secret, whether a script sends it or the browser does.
 */
export function sendWithoutSecret(
  field: HTMLInputElement | HTMLTextAreaElement | null,
): () => void {
  const listening = new AbortController();
  field?.form?.addEventListener(
    "formdata",
    ({ formData }) => formData.set(field.name, withoutSecret(field.value)),
    listening,
  );
  return () => listening.abort();
}
