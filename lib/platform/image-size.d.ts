declare module "next/dist/compiled/image-size/index.js" {
  /** Throws for bytes that are no image it knows. */
  export default function imageSize(bytes: Uint8Array): {
    type?: string;
    width?: number;
    height?: number;
  };
}
