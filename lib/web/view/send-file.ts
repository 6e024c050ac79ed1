import { create as attachment } from "content-disposition";
import parseRange from "range-parser";
import { acceptsGzip, type HeaderSource } from "@/lib/http/client";
import { fileHeaders, type HeaderValues, pasteHeaders, transformable } from "@/lib/http/headers";
import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { notModified, respond } from "@/lib/http/respond";
import type { OpenedPaste } from "@/lib/pastes/open";

type Span = { start: number; end: number };

/** Undefined means the whole file, which is the right answer to a malformed or multiple range. */
function requestedSpan(
  headers: HeaderSource,
  size: number,
  etag: string,
): Span | "outside" | undefined {
  const range = headers.get("range");
  if (!range?.startsWith("bytes=") || (headers.get("if-range") ?? etag) !== etag) return undefined;
  // The parser refuses a suffix longer than the file, which HTTP says means all of it.
  const suffix = Number(/^bytes=-(\d+)$/.exec(range)?.[1]);
  const spans = parseRange(size, suffix > size ? "bytes=0-" : range, { combine: true });
  if (spans === -1) return "outside";
  return spans !== -2 && spans.length === 1 ? spans[0] : undefined;
}

export const ageFileHeaders = (name: string): HeaderValues => ({
  "content-type": "application/octet-stream",
  "content-disposition": attachment(`${name}.age`),
});

/** The exact bytes of one file. A reading of a burn paste is sent whole, whatever was asked. */
export function sendFile(
  request: Incoming,
  paste: OpenedPaste,
  extraHeaders?: HeaderValues,
): Reply | Refusal {
  const [file] = paste.files;
  // A 304 cannot change the Content-Type of a copy, and a corrected charset keeps the version.
  const etag = `"${file.version}-${file.charset}"`;
  const { encrypted } = paste.gate;
  const own = {
    ...(encrypted ? ageFileHeaders(paste.key) : fileHeaders(file)),
    "accept-ranges": paste.usedReading ? "none" : "bytes",
    vary: "Accept-Encoding",
  };
  const headers: HeaderValues = Object.assign(own, pasteHeaders(paste, etag), extraHeaders);
  const send = (status: number, body: Buffer<ArrayBuffer>, more?: HeaderValues): Reply =>
    respond(status, body, Object.assign(headers, more, { "content-length": String(body.length) }));

  const span = paste.usedReading ? undefined : requestedSpan(request.headers, file.size, etag);
  const leftToNext = !request.keepsEncoding;
  const gzips =
    !span &&
    !file.image &&
    !encrypted &&
    acceptsGzip(request.headers) &&
    (leftToNext || file.gzipped.length < file.size);
  // Before the 304, whose headers a cache lays over those of its copy.
  if (gzips) headers["cache-control"] = transformable(headers["cache-control"]);

  const unchanged = notModified(request, headers);
  if (unchanged) return unchanged;
  if (span === "outside") return { refused: "bad_range", size: file.size };
  if (span) {
    // A copy, or a slow reader of a small part would keep the whole file in memory.
    return send(206, Buffer.from(file.bytes.subarray(span.start, span.end + 1)), {
      "content-range": `bytes ${span.start}-${span.end}/${file.size}`,
    });
  }
  return gzips && !leftToNext
    ? send(200, file.gzipped, { "content-encoding": "gzip" })
    : send(200, file.bytes);
}
