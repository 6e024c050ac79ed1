// The browser runs this too.
import { normalizeEncoding } from "@exodus/bytes/encoding-browser.js";

/** The charsets that a person is offered, by their canonical names, in a menu's order. */
export const CHARSET_CHOICES: Record<string, string> = {
  "utf-8": "Unicode (UTF-8)",
  "utf-16le": "Unicode (UTF-16 LE)",
  "utf-16be": "Unicode (UTF-16 BE)",
  "windows-1256": "Arabic (Windows-1256)",
  "iso-8859-6": "Arabic (ISO-8859-6)",
  "windows-1257": "Baltic (Windows-1257)",
  "iso-8859-4": "Baltic (ISO-8859-4)",
  "iso-8859-13": "Baltic (ISO-8859-13)",
  "iso-8859-14": "Celtic (ISO-8859-14)",
  "windows-1250": "Central European (Windows-1250)",
  "iso-8859-2": "Central European (ISO-8859-2)",
  gbk: "Chinese, simplified (GBK)",
  gb18030: "Chinese, simplified (GB18030)",
  big5: "Chinese, traditional (Big5)",
  "windows-1251": "Cyrillic (Windows-1251)",
  ibm866: "Cyrillic (DOS, CP866)",
  "koi8-r": "Cyrillic (KOI8-R)",
  "koi8-u": "Cyrillic (KOI8-U)",
  "iso-8859-5": "Cyrillic (ISO-8859-5)",
  "x-mac-cyrillic": "Cyrillic (Mac)",
  "windows-1253": "Greek (Windows-1253)",
  "iso-8859-7": "Greek (ISO-8859-7)",
  "windows-1255": "Hebrew (Windows-1255)",
  "iso-8859-8": "Hebrew (ISO-8859-8)",
  shift_jis: "Japanese (Shift_JIS)",
  "euc-jp": "Japanese (EUC-JP)",
  "iso-2022-jp": "Japanese (ISO-2022-JP)",
  "euc-kr": "Korean (EUC-KR, CP949)",
  "iso-8859-10": "Nordic (ISO-8859-10)",
  "iso-8859-16": "Romanian (ISO-8859-16)",
  "iso-8859-3": "South European (ISO-8859-3)",
  "windows-874": "Thai (Windows-874)",
  "windows-1254": "Turkish (Windows-1254)",
  "windows-1258": "Vietnamese (Windows-1258)",
  "windows-1252": "Western (Windows-1252)",
  "iso-8859-15": "Western (ISO-8859-15)",
  macintosh: "Western (Mac)",
};

/** The canonical name for a WHATWG label, if it names a charset that can be read. */
export function charsetOfLabel(label: string): string | undefined {
  const charset = normalizeEncoding(label);
  // The standard reads every file in ISO-2022-KR and the like as one U+FFFD.
  return charset && charset !== "replacement" ? charset : undefined;
}

export const charsetName = (charset: string): string => CHARSET_CHOICES[charset] ?? charset;

/** The charsets of Chinese, Japanese and Korean, which spend two bytes on most of their letters. */
export const isMultiByte = (charset: string): boolean =>
  /^(gb|big5|euc-|shift_jis|iso-2022)/.test(charset);
