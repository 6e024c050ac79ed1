import { languageId } from "@/lib/text/languages";

/** GeSHi's names that are no id or alias of ours, and those that it has for ours, first. */
const GESHI_NAMES: Record<string, string[]> = {
  "actionscript-3": ["actionscript3"],
  ahk: ["autohotkey"],
  bat: ["dos"],
  c: ["c", "c_mac", "c_winapi", "c_loadrunner"],
  coffee: ["coffeescript"],
  "common-lisp": ["lisp"],
  cpp: ["cpp", "cpp-qt", "cpp-winapi"],
  "fortran-free-form": ["fortran"],
  html: ["html5", "html4strict"],
  java: ["java", "java5"],
  javascript: ["javascript", "ecmascript", "jquery"],
  "objective-c": ["objc"],
  pascal: ["pascal", "delphi"],
  php: ["php", "php-brief"],
  plsql: ["plsql", "oracle8", "oracle11"],
  po: ["gettext"],
  python: ["python", "pycon", "pys60"],
  r: ["rsplus"],
  raku: ["perl6"],
  ruby: ["ruby", "rails"],
  shellscript: ["bash"],
  sql: ["sql", "mysql", "postgresql", "tsql"],
  vb: ["vb", "vbnet", "vbscript"],
  viml: ["vim"],
};

export function languageOfFormat(format: string): string {
  const known = Object.entries(GESHI_NAMES).find(([, names]) =>
    names.includes(format.toLowerCase()),
  );
  return known?.[0] ?? languageId(format) ?? "text";
}

export const formatOfLanguage = (id: string): string => GESHI_NAMES[id]?.[0] ?? id;
