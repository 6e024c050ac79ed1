import highlighted from "@/lib/generated/languages.json";

export type Language = { id: string; name: string; aliases: string[] };

export const LANGUAGES: Language[] = [
  { id: "text", name: "Plain text", aliases: ["txt", "plain", "plaintext", "none"] },
  ...highlighted,
];

/** File names, extensions and interpreters that Shiki has no alias for. */
const OTHER_NAMES: Record<string, string> = {
  cc: "cpp",
  cxx: "cpp",
  ex: "elixir",
  exs: "elixir",
  golang: "go",
  h: "c",
  hpp: "cpp",
  htm: "html",
  node: "javascript",
  patch: "diff",
  pl: "perl",
  svg: "xml",
};

const IDS = new Map([
  ...Object.entries(OTHER_NAMES),
  ...LANGUAGES.flatMap(({ id, aliases }) => [id, ...aliases].map((name) => [name, id] as const)),
]);

export const languageId = (name: string): string | undefined => IDS.get(name.toLowerCase());

export const languageName = (id: string): string =>
  LANGUAGES.find((language) => language.id === id)?.name ?? id;
