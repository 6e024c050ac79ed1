import { languageId } from "@/lib/text/languages";

const WHOLE_NAMES = new Map(
  Object.entries({
    ".bash_profile": "shellscript",
    ".bashrc": "shellscript",
    ".editorconfig": "ini",
    ".gitconfig": "ini",
    ".profile": "shellscript",
    ".vimrc": "viml",
    ".zshrc": "shellscript",
    "cargo.lock": "toml",
    "cmakelists.txt": "cmake",
    containerfile: "docker",
    dockerfile: "docker",
    gemfile: "ruby",
    gnumakefile: "make",
    jenkinsfile: "groovy",
    justfile: "just",
    makefile: "make",
    "nginx.conf": "nginx",
    rakefile: "ruby",
  }),
);

/** Extensions that are not a name of their language, or mean another one to Shiki. */
const EXTENSIONS = new Map(
  Object.entries({
    csproj: "xml",
    env: "dotenv",
    gradle: "groovy",
    ipynb: "json",
    log: "text",
    mk: "make",
    ml: "ocaml",
    mm: "objective-cpp",
    pm: "perl",
    psm1: "powershell",
    sbt: "scala",
    service: "systemd",
  }),
);

/** Shared by several languages, or by a language and something else: the text must decide. */
const AMBIGUOUS = new Set(["d", "h", "ps", "v"]);

const INTERPRETERS = new Map(
  Object.entries({ ash: "sh", bun: "js", dash: "sh", deno: "ts", ksh: "sh", rscript: "r" }),
);

function byName(fileName: string): string | undefined {
  const name = fileName.toLowerCase();
  const [stem = "", ...endings] = name.split(/(?!^)\./);
  const extension = endings.at(-1) ?? "";
  if (AMBIGUOUS.has(extension)) return undefined;
  return (
    WHOLE_NAMES.get(name) ??
    (stem === ".env" ? "dotenv" : undefined) ??
    EXTENSIONS.get(extension) ??
    languageId(extension) ??
    WHOLE_NAMES.get(stem)
  );
}

function byShebang(opening: string): string | undefined {
  const name = /^#! ?\S*\/(?:env +(?:-\S+ +)*)?([a-z]+)/i.exec(opening.slice(0, 128))?.[1] ?? "";
  return languageId(INTERPRETERS.get(name.toLowerCase()) ?? name);
}

/** What a file says of itself, by its name or by `#!`. */
export const declaredLanguage = (fileName: string | null, opening: string): string | undefined =>
  byName(fileName ?? "") ?? byShebang(opening);
