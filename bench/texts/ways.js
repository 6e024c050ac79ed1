// Each way in which the product works through a visitor's text.
const KB = 1024;
const MOST_FILES = 50;
/** The scanners skip a list that is empty. Its length costs them nothing. */
const BLOCKLIST = { words: ["buy cheap things"], domains: ["blocked.invented"], hashes: ["0"] };
const FAILED_BUILD = Buffer.from("##[group]Run make\nmain.c:1:1: error: expected ';'\n");

/** @typedef {{ size?: number, run: (bytes: Buffer) => unknown }} Way */

/** @type {(bytes: Buffer, count?: number) => import("@/lib/pastes/open").OpenedFile[]} */
const filesOf = (bytes, count = 1) =>
  Array.from({ length: count }, (_, n) => {
    const start = bytes.subarray(0, bytes.length / count);
    return { name: `${n}`, language: "text", charset: "utf-8", bytes: start, size: start.length };
  });

/**
 * A way with a `size` reads no more than that.
 * @param {typeof import("./product")} product
 * @returns {Record<string, Way>}
 */
export function waysOf(product) {
  const blocklist = product.compileBlocklist(BLOCKLIST);
  /** @type {(count: number) => Way} */
  const upload = (count) => ({
    run(bytes) {
      const files = filesOf(bytes, count).map((file) => ({ content: file.bytes }));
      return product.prepareFiles(files, Infinity);
    },
  });
  /** @type {(count: number) => Way} */
  const page = (count) => ({
    run(bytes) {
      const paste = { key: "aB3dE5gH7j", title: null, gate: {}, files: filesOf(bytes, count) };
      return product.renderQuickPage(product.pasteViewOf(paste), "nonce", {
        name: "Offcut",
        icon: "/icon.svg",
      });
    },
  });

  return {
    "A search filter": {
      run: (bytes) => product.filterOf({ labels: [], files: filesOf(bytes) }, new Uint8Array(16)),
    },
    "Searching a text": {
      run: (bytes) =>
        product.findTerms({ labels: ["absent"], files: filesOf(bytes) }, ["a", " a b", "absent"]),
    },
    "Finding failures": { run: (bytes) => product.findFailures(bytes.toString()) },
    "A log's outline and cause": {
      // Most texts are found to be no log, and would cost nothing more.
      run: (bytes) => product.overviewOf(filesOf(Buffer.concat([FAILED_BUILD, bytes]))),
    },
    "A JSON record's fields": { run: (bytes) => product.recordOf(bytes.toString()) },
    "Charset and language": upload(1),
    "Charset and language, 50 files": upload(MOST_FILES),
    "A page": page(1),
    "A page of 50 files": page(MOST_FILES),
    "Comparing revisions": {
      run: (bytes) => product.compareFiles(filesOf(bytes.subarray(1)), filesOf(bytes)),
    },
    "The key in a link": { size: 16 * KB, run: (bytes) => product.keyInLink(bytes.toString()) },
    "Scanners, on their thread": {
      run: (bytes) => product.scanPaste({ title: null, files: filesOf(bytes) }, blocklist),
    },
    "Hashing links, on that thread": { run: (bytes) => product.hashLinks(filesOf(bytes)) },
    "Secrets, in the editor and client": { run: (bytes) => product.findSecrets(bytes.toString()) },
    "The client's output to a terminal": { run: (bytes) => product.terminalText(bytes.toString()) },
    "The reader, to the last line": {
      async run(bytes) {
        const document = new product.TextDocument({ text: bytes.toString() });
        await document.load();
        for (const block of document.snapshot().blocks) document.rowsOf(block, true);
      },
    },
  };
}
