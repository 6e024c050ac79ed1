import { keyOf } from "@/lib/pastes/key";
import { type OpenedPaste, type OpenOptions, openPaste } from "@/lib/pastes/open";
import { readerOf } from "./caller";
import { isForeignSubresource, isShellClient } from "./client";
import type { Refusal } from "./problems";

/** Opens the paste that a path segment names, for whoever sent the request. */
export async function openRequested(
  { headers }: Pick<Request, "headers">,
  segment: string,
  options?: OpenOptions,
): Promise<OpenedPaste | Refusal> {
  if (isForeignSubresource(headers)) return { refused: "foreign_request" };
  return openPaste(keyOf(segment), readerOf(headers), options);
}

/** Link previews look like browsers, or like nothing known. Only a shell's GET is surely a reader. */
export const shellIntent = (request: Request): OpenOptions["intent"] =>
  request.method === "GET" && isShellClient(request.headers) ? "shell" : undefined;
