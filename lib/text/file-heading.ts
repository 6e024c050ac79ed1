/** What goes before each file where several become one text, laid out as `head` would. */
export const fileHeading = (name: string | null, index: number): string =>
  `${index > 0 ? "\n" : ""}==> ${name} <==\n`;
