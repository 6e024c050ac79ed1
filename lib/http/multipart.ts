import { MIMEType } from "node:util";
import { Busboy } from "@fastify/busboy";
import { MAX_FILES } from "@/lib/pastes/most-files";
import { TOO_MANY_FILES } from "@/lib/pastes/prepare";
import type { CreateRefusal } from "@/lib/pastes/refusal";
import { invalidQuoting } from "./validate";

export type Part = { field: string; fileName?: string; contentType?: string; bytes: Buffer };

/** A name, a language and a text for each file, and the options. */
const MAX_PARTS = 3 * MAX_FILES + 20;

const LONGEST_HEAD = 8192;

export const isMultipart = (contentType: string): boolean =>
  /^multipart\/form-data/i.test(contentType);

/**
 * Where each part begins. The parser skips a part that it does not understand, and says nothing.
 * It is also slow at every boundary, even one that opens no part, so too many give undefined.
 */
function findParts(body: Buffer, contentType: string): number[] | undefined {
  const boundary = `\r\n--${new MIMEType(contentType).params.get("boundary")}`;
  const opens = (at: number): boolean => body.toString("latin1", at, at + 2) === "\r\n";
  const starts = body.indexOf(`${boundary.slice(2)}\r\n`) === 0 ? [0] : [];
  let seen = 0;
  for (let at = body.indexOf(boundary); at >= 0; at = body.indexOf(boundary, at + 1)) {
    if (++seen > MAX_PARTS) return undefined;
    if (opens(at + boundary.length)) starts.push(at);
  }
  return starts.length > MAX_PARTS ? undefined : starts;
}

/** The parser gives a part's type without its charset. */
function contentTypeAt(body: Buffer, start = body.length): string | undefined {
  const [head = ""] = body.toString("latin1", start, start + LONGEST_HEAD).split("\r\n\r\n", 1);
  return /^content-type:(.*)$/im.exec(head)?.[1];
}

/** Every part as bytes, fields too: `-F 'sprunge=<-'` sends a file as a field. */
export function parseMultipart(body: Buffer, contentType: string): Promise<Part[] | CreateRefusal> {
  const parsed = new Promise<Part[] | CreateRefusal>((resolve, reject) => {
    const parts: (Omit<Part, "bytes"> & { chunks: Buffer[] })[] = [];
    const starts = findParts(body, contentType);
    if (!starts) return resolve(TOO_MANY_FILES);
    const parser = new Busboy({
      headers: { "content-type": contentType },
      isPartAFile: () => true,
      preservePath: true,
      limits: { parts: MAX_PARTS },
    });
    parser.on("file", (field, stream, fileName) => {
      const chunks: Buffer[] = [];
      parts.push({
        field,
        fileName,
        contentType: contentTypeAt(body, starts[parts.length]),
        chunks,
      });
      stream.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", reject);
    });
    parser.on("partsLimit", () => resolve(TOO_MANY_FILES));
    parser.on("error", reject);
    parser.on("finish", () => {
      if (parts.length < starts.length) {
        reject(new Error("a part has no Content-Disposition of form-data"));
      }
      resolve(parts.map(({ chunks, ...part }) => ({ ...part, bytes: Buffer.concat(chunks) })));
    });
    parser.end(body);
  });
  return parsed.catch((error: Error) =>
    invalidQuoting(`The multipart body is broken: ${error.message}`),
  );
}
