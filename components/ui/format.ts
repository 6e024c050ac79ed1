export function formatSize(bytes: number): string {
  if (bytes < 1024) return bytes === 1 ? "1 byte" : `${bytes} bytes`;
  const [amount, unit] = bytes < 1024 ** 2 ? [bytes / 1024, "KB"] : [bytes / 1024 ** 2, "MB"];
  return `${Number(amount.toFixed(1))} ${unit}`;
}

/** In UTC, so that the server, a cache and the browser all say the same. */
export const formatTime = (time: string): string =>
  `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
