// Node has always exported this, but its types leave it out.
declare module "querystring" {
  export function unescapeBuffer(text: string, plusIsSpace: boolean): Buffer;
}
