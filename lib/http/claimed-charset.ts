import { MIMEType } from "node:util";
import { charsetOfLabel } from "@/lib/text/charset-names";

/** A type that makes no sense is passed over: `file -i` gives such labels as "unknown-8bit". */
export function charsetOfType(contentType = ""): string | undefined {
  try {
    return charsetOfLabel(new MIMEType(contentType).params.get("charset") ?? "");
  } catch {
    return undefined;
  }
}
