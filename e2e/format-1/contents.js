/** When the site was made, by its own clock. */
export const MADE_AT = Date.parse("2037-12-01T12:00:00Z");

export const DAY_MS = 24 * 60 * 60 * 1000;

export const PASSWORD = "pässword of the old site";

export const TEXTS = {
  utf8: Buffer.from("\uFEFFnaïve 日本語 🙂\r\n\ttab and spaces  \rno last newline"),
  utf16: Buffer.from("\uFEFFwide é\r\n", "utf16le"),
  latin1: Buffer.from("un café très serré, s'il vous plaît\n", "latin1"),
  long: Buffer.from("a line of a long log\n".repeat(20_000)),
};

export const FIRST_FILES = [
  { name: "main.py", content: "print('unchanged')\n" },
  { name: "notes é.md", content: "# First\n" },
];

export const LATER_FILES = [FIRST_FILES[0], { name: "notes é.md", content: "# Second\n" }];
