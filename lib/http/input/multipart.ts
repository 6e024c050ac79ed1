import { Busboy } from "@fastify/busboy";
import { MAX_FILES } from "@/lib/pastes/draft";
import { TOO_MANY_FILES } from "@/lib/pastes/prepare";
import type { CreateRefusal } from "@/lib/pastes/refusal";
import { invalidQuoting } from "./validate";

export type Part = { field: string; fileName?: string; bytes: Buffer };

/** A name, a language and a text for each file, and the options. */
const MAX_PARTS = 3 * MAX_FILES + 20;

/** Every part as bytes, fields too: `-F 'sprunge=<-'` sends a file as a field. */
export function parseMultipart(body: Buffer, contentType: string): Promise<Part[] | CreateRefusal> {
  const parsed = new Promise<Part[] | CreateRefusal>((resolve, reject) => {
    const parts: (Omit<Part, "bytes"> & { chunks: Buffer[] })[] = [];
    const parser = new Busboy({
      headers: { "content-type": contentType },
      isPartAFile: () => true,
      preservePath: true,
      limits: { parts: MAX_PARTS },
    });
    parser.on("file", (field, stream, fileName) => {
      const chunks: Buffer[] = [];
      parts.push({ field, fileName, chunks });
      stream.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", reject);
    });
    parser.on("partsLimit", () => resolve(TOO_MANY_FILES));
    parser.on("error", reject);
    parser.on("finish", () =>
      resolve(parts.map(({ chunks, ...part }) => ({ ...part, bytes: Buffer.concat(chunks) }))),
    );
    parser.end(body);
  });
  return parsed.catch((error: Error) =>
    invalidQuoting(`The multipart body is broken: ${error.message}`),
  );
}
