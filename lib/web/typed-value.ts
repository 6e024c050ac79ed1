import { withLineFeeds } from "@/lib/text/box-text";

/** A field of a form that was posted to a server action. Empty if it is absent, or a file. */
export function typedValue(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? withLineFeeds(value) : "";
}
