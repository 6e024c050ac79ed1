import { isUtf8 } from "node:buffer";
import { inTurn } from "@/lib/platform/in-turn";
import * as anywhere from "@/lib/text/recognise";
import type { Recognised } from "@/lib/text/sniff";
import type { PreparedFile } from "./prepare";

/** A server has a quicker test for UTF-8, and readers who need their share of its thread. */
const SERVER: anywhere.Host = { isUtf8, inTurn };

export const mayBeMisread = (file: Pick<PreparedFile, "bytes" | "charset" | "image">): boolean =>
  !file.image && anywhere.mayBeMisread(file, SERVER);

export const recognise = (bytes: Uint8Array, said?: anywhere.SaidCharset): Promise<Recognised> =>
  anywhere.recognise(bytes, said, SERVER);
