import { isUtf8 } from "node:buffer";
import { PROOF_HEADER } from "@/lib/encryption/link";
import type { HeaderSource } from "./client";

function credentials(headers: HeaderSource, scheme: "basic" | "bearer"): string | undefined {
  const [given, value = ""] = headers.get("authorization")?.split(/ +/) ?? [];
  return given?.toLowerCase() === scheme ? value : undefined;
}

/** Headers have no charset: shells send UTF-8, while Python and fetch send Latin-1. */
const headerText = (bytes: Buffer): string => bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");

export const bearerToken = (headers: HeaderSource): string | undefined =>
  credentials(headers, "bearer");

function passwordHeader(headers: HeaderSource): string | undefined {
  const encoded = headers.get("x-password-base64");
  if (encoded) return headerText(Buffer.from(encoded, "base64"));
  const value = headers.get("x-password");
  return value ? headerText(Buffer.from(value, "latin1")) : undefined;
}

const basicPair = (headers: HeaderSource): string =>
  headerText(Buffer.from(credentials(headers, "basic") ?? "", "base64"));

/**
 * The password for a new paste. `curl -u :secret` means one too, while credentials with a user
 * name are those of some proxy in front.
 */
export const chosenPassword = (headers: HeaderSource): string | undefined =>
  passwordHeader(headers) ?? /^:(.+)/s.exec(basicPair(headers))?.[1];

/** Shows that the sender has an encrypted paste's key. `sha256sum` prints more after it. */
export const keyProofIn = (headers: HeaderSource): string | undefined =>
  headers.get(PROOF_HEADER)?.replace(/\s.*/, "").toLowerCase();

/** The password offered for a paste that is being read. */
export const offeredPassword = (headers: HeaderSource): string | undefined =>
  passwordHeader(headers) ?? /:(.+)/s.exec(basicPair(headers))?.[1];
