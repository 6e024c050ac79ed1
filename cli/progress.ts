const REDRAW_MS = 200;
const CLEAR_LINE = "\r\u001B[K";

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** Keeps `describe`'s line up to date on a terminal while `work` runs. A log gets nothing. */
export async function withProgress<T>(describe: () => string, work: () => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work();
  const draw = (): void => void process.stderr.write(CLEAR_LINE + describe());
  const timer = setInterval(draw, REDRAW_MS);
  draw();
  try {
    return await work();
  } finally {
    clearInterval(timer);
    process.stderr.write(CLEAR_LINE);
  }
}
