/** The file that a copy stands for: a text, or else a picture of `imageType`. */
export async function fetchCopy(
  source: string,
  signal?: AbortSignal,
  imageType?: string,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; charset: string }> {
  // A failure may be a redirect to a page, which must not be taken for the file.
  const response = await fetch(source, { signal, redirect: "error", cache: "no-store" });
  const type = response.headers.get("content-type") ?? "";
  const charset = type === imageType ? "utf-8" : /^text\/plain; ?charset=(.+)/.exec(type)?.[1];
  if (!response.ok || !charset) throw new Error(`The answer was a ${response.status}, of ${type}`);
  return { bytes: new Uint8Array(await response.arrayBuffer()), charset };
}
