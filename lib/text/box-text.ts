// The browser runs this too.
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import type { EncodedText } from "./decode";

/** A text box knows one line end, and forms send each as CRLF, whatever was typed. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** A file as a text box holds it: without its byte order mark, and with LF. */
export const boxTextOf = ({ bytes, charset }: EncodedText): string =>
  withLineFeeds(new TextDecoder(charset).decode(bytes));
