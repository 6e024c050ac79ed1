export const PICTURE_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"] as const;

/** Its size is as it is shown, after any turn that a camera asks for. */
export type Picture = { type: (typeof PICTURE_TYPES)[number]; width: number; height: number };

const FORMATS = {
  "image/png": { name: "PNG", extension: "png" },
  "image/jpeg": { name: "JPEG", extension: "jpg" },
  "image/webp": { name: "WebP", extension: "webp" },
  "image/gif": { name: "GIF", extension: "gif" },
};

/** For a file that has no name. */
export const extensionOf = (image?: Picture | null): string =>
  image ? FORMATS[image.type].extension : "txt";

/** Such as "PNG, 1280 × 720". */
export const describePicture = ({ type, width, height }: Picture): string =>
  `${FORMATS[type].name}, ${width} × ${height}`;
