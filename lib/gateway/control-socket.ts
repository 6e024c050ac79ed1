import { mkdtemp, rm, symlink } from "node:fs/promises";
import path from "node:path";

const NAME = "socket";
/** The limit on macOS. Linux allows four more. */
const LONGEST_SOCKET_PATH = 103;

/** Only its owner may enter it, and that is all the authentication the channel has. */
export const controlFolderOf = (dataFolder: string): string => path.join(dataFolder, "control");

/** Gives `open` a path to the socket that is short enough to bind or connect to. */
export async function withSocketPath<T>(
  dataFolder: string,
  open: (socketPath: string) => Promise<T>,
): Promise<T> {
  const direct = path.join(controlFolderOf(dataFolder), NAME);
  if (Buffer.byteLength(direct) <= LONGEST_SOCKET_PATH) return open(direct);

  // Not TMPDIR, which can be long too.
  const shortcut = await mkdtemp("/tmp/offcut-");
  try {
    await symlink(controlFolderOf(dataFolder), path.join(shortcut, "to"));
    return await open(path.join(shortcut, "to", NAME));
  } finally {
    await rm(shortcut, { recursive: true });
  }
}
