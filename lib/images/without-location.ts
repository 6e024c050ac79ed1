import { pictureIn } from "@/lib/text/picture";
import { bytesOfLatin1, type Container, latin1Of } from "./container";
import { readGif } from "./gif";
import { readJpeg } from "./jpeg";
import { namesPlace } from "./places";
import { readPng } from "./png";
import { readWebp } from "./webp";

const READERS = {
  "image/jpeg": readJpeg,
  "image/png": readPng,
  "image/webp": readWebp,
  "image/gif": readGif,
};

/** What a picture was stripped for. Metadata that cannot be read may hold a place, or may not. */
export type Removed = "location" | "unreadable metadata";

export type Unlocated =
  | { location: "none" }
  | { location: "removed"; removed: Removed; bytes: Uint8Array<ArrayBuffer> }
  /** The file is so damaged that its location cannot be told from its pixels. */
  | { location: "stuck" };

export const STUCK_LOCATION = "is damaged, and its location could not be removed.";

function toRemove(file: string, { hidden, isPartlyUnread }: Container): Removed | undefined {
  if ([file, ...hidden].some(namesPlace)) return "location";
  return isPartlyUnread ? "unreadable metadata" : undefined;
}

/**
 * A picture that says where it was taken loses all but what draws it, since its maker's notes and
 * its other pictures may say so again in ways that nobody documents. No pixel is encoded afresh.
 */
export function withoutLocation(bytes: Uint8Array): Unlocated {
  const picture = pictureIn(bytes);
  if (!picture) return { location: "none" };
  const file = latin1Of(bytes);
  const container = READERS[picture.type](file);
  const removed = toRemove(file, container);
  if (!removed) return { location: "none" };
  const bare = bytesOfLatin1(container.bare);
  return namesPlace(container.bare) || !pictureIn(bare)
    ? { location: "stuck" }
    : { location: "removed", removed, bytes: bare };
}
