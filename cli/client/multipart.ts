import { randomUUID } from "node:crypto";
import type { InputFile } from "./input";
import type { Call } from "./request";

/** RFC 8187's form, which carries any name. `FormData` would turn a quote into `%22` for good. */
const encodeName = (name: string): string =>
  `utf-8''${Buffer.from(name).toString("hex").replace(/../g, "%$&")}`;

export function multipart(
  fields: Record<string, string | undefined>,
  files: Pick<InputFile, "name" | "bytes">[],
): Pick<Call, "headers" | "body"> {
  const boundary = randomUUID();
  const part = (disposition: string, content: Buffer): Buffer[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`),
    content,
    Buffer.from("\r\n"),
  ];
  return {
    headers: { "content-type": `multipart/form-data; boundary=${boundary}` },
    body: Buffer.concat([
      ...Object.entries(fields).flatMap(([name, value]) =>
        value === undefined ? [] : part(`name="${name}"`, Buffer.from(value)),
      ),
      ...files.flatMap(({ name, bytes }) =>
        part(name ? `name="file"; filename*=${encodeName(name)}` : 'name="file"', bytes),
      ),
      Buffer.from(`--${boundary}--\r\n`),
    ]),
  };
}
