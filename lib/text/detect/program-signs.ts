import type { Signs } from "./signs";

const CALL = /[\w.]+\(.*\)$/;
const ASSIGNMENT = /[\w.[\]]+ [-+|]?= /;
const BRACES = [/.*[;{]$/, /\S+( = \S+)?,$/, /[})\]]/, /return\b/];

const JAVASCRIPT: Signs = {
  telling: [
    /(export )?(const|var) ([\w$]+ ?= ?(?!new [A-Z]\w*<)|[{[])/,
    /(export )?(default )?(async )?function\*? ?[\w$]*\((?!\$\w)/,
    /import (.* from )?['"](?!package:|dart:).*(';?|";)$|(import|export|\}).* from ['"]/,
    /export (default|class|\{|\*)|(module\.)?exports\b ?[.=]|['"]use strict['"]/,
    /(console|document|window|Object|JSON)\.[a-z]\w*[(.]|[!(]+function\b|\$\(['"dt]/,
    /.*(\) => \{$| [!=]== |[(,:=] ?function ?\(|\.prototype\.)/,
  ],
  fitting: [...BRACES, CALL, /(let|await) [\w$]|this\.|[\w$]+: .*,$/],
};

const TYPESCRIPT: Signs = {
  telling: [
    ...JAVASCRIPT.telling,
    /(export )?(declare )?(interface \w.*[{}]$|type \w+(<| =))|(import|export) type /,
    /(export )?declare (const|function|class|module|namespace|global|enum|var|abstract)\b/,
    /(export )?(const|let) [\w$]+: (string|number|boolean|any|Record<|\w+\[\])|export const \w+: /,
    /((private|public|protected|readonly) )+\w+\??: |\w+\?: /,
    /.*[\w)?]: ((string|number|boolean|void|any|unknown)(\[\])?( [{|=]|[;,)])|Promise<)/,
  ],
  fitting: JAVASCRIPT.fitting,
};

const C: Signs = {
  telling: [
    /# ?(include ?[<"]|(define|ifn?def|undef) \w+|pragma once|if !?defined)/,
    /typedef \w|extern [\w"]|(static )?(const )?(struct \w+ [*\w]|unsigned \w|char \*|u?int\d+_t )/,
    /int main ?\(|(f?printf|free|memset|memcpy) ?\(.*;$/,
  ],
  fitting: [...BRACES, /# ?(if|else|endif)\b/, /(static|void|int|char) [\w*]/],
};

const CPP: Signs = {
  telling: [
    ...C.telling,
    /#include ?(<\w+>|.*\.hpp)|template ?<|using namespace |(public|private|protected):$/,
    /namespace [a-z_][\w:]*( ?\{)?$|class \w+( ?: public|;)|(virtual|constexpr|explicit) /,
    /.*(\bstd::[a-z_]+(<| [\w<&*])|\bcout ?<<|\bnullptr\b|_cast<|\) const( \{|;|$))/,
    /(\w+[*&]? [*&]?\w+::\w+ ?\(|(const )?auto&? \w)/,
  ],
  fitting: C.fitting,
};

const OBJECTIVE_C: Signs = {
  telling: [
    ...C.telling,
    /#import ?[<"]|@(interface|implementation|protocol|class|synthesize|dynamic) \w|@end$|@property ?[(A-Z]|@autoreleasepool/,
    /[-+] ?\((void|id|instancetype|BOOL|nullable|nonnull|IBAction|[A-Z]{2}\w+)\b[^)]{0,40}\) ?\w+(:| ?[;{]|$| [A-Z_]{2})/,
    /typedef NS_|#pragma mark/,
    /(\w+ ?\* ?\w+ = |return )?\[+\w[\w.]* [a-z]\w*([:\]].*)?\];$|.*\bNS(String|Array|Dictionary|Error|Mutable\w+) ?\*|NSLog\(@/,
  ],
  fitting: C.fitting,
};

/** Where two languages tie, the earlier wins: so one that extends another comes after it. */
export const PROGRAM_SIGNS: Record<string, Signs> = {
  javascript: JAVASCRIPT,
  typescript: TYPESCRIPT,
  c: C,
  cpp: CPP,
  "objective-c": OBJECTIVE_C,
  python: {
    telling: [
      /(async )?def \w+\((.*:$|$|self)|class \w+(\(.*\))?:$|from [\w.]+ import [\w(*]/,
      /import [a-z_][a-z\d_.]*( as \w+|(, \w+)*)$|__\w+__ = |self\.\w+( = |[.(]).*[^;]$/,
      /(try|else|finally):$|(elif |except\b|for [\w, ()]{1,40} in |with \w+[(.]).*:$/,
      /if (not |__name__|\w+( (is|in|not|[=!<>]=?) |[.([])).*:$|raise \w+\(|print\(f["']/,
    ],
    fitting: [
      ASSIGNMENT,
      CALL,
      /(return|assert|yield) |pass$|@\w|print\(|[('"].*,$|\w+[=:].*,$|[\])}]/,
    ],
  },
  go: {
    telling: [
      /package [a-z]\w*$|import (\($|"[\w./-]+"$)|func (\(\w+ [*\w]|\w+\((\)|\w+[ ,][^:]*$))/,
      /type \w+ (struct|interface) ?\{|(if |for )?\w+(, \w+)* := .*[^;]$|if err != nil|fmt\.[A-Z]/,
      /(const|var) \($|defer \w+[.(]/,
    ],
    fitting: [
      /.*\{$|[})]|return\b|"[\w./-]+"$|var \w|\w+: .*,$|[A-Z]\w* [*[\]\w.]+( `|$)/,
      CALL,
      ASSIGNMENT,
    ],
  },
  rust: {
    telling: [
      /(pub(\(\w+\))? )?((async|const|unsafe) )?fn \w+[(<]|(pub )?(use \w+::[\w:{*]|mod \w+( \{|;))/,
      /impl[ <]|#!?\[[a-z_]+[(\]]|let mut |pub (struct|enum|trait|type|const|\w+:) |extern crate /,
      /\w+!\(|(if let )?(Ok|Err|Some)\(|match .*\{$|.*\.unwrap\(\)/,
    ],
    fitting: [...BRACES, /let [\w(]|\w+: .*,$|\.\w+\(/],
  },
  java: {
    telling: [
      /package [a-z]\w*(\.\w+)+;|import (static )?[a-z]\w*(\.[\w*]+)+;|@Override$|System\.(out|err)\./,
      /(public|private|protected) (static )?(final |boolean |String |(void|int) [a-z]\w*\()/,
      /public (abstract )?class \w+ (extends|implements) |.*\) throws [A-Z]/,
    ],
    fitting: [...BRACES, /(public|private|protected) |@[A-Z]/],
  },
  csharp: {
    telling: [
      /using (static )?[A-Z][\w.]*;|namespace [A-Z][\w.]*( \{|;)?$|Console\.[A-Z]|#region\b|\[assembly: /,
      /(public|private|protected|internal) (static )?(override |readonly \w+[ <]|string |bool |partial |async Task|void [A-Z])/,
      /.*\{ get;|foreach ?\((var|\w+) \w+ in /,
    ],
    fitting: [...BRACES, /(public|private|protected|internal|var) |\[[A-Z]/],
  },
  kotlin: {
    telling: [
      /((private|override|internal|suspend|inline) )*fun [\w<].*[{)]$|data class |companion object/,
      /package [a-z]\w*(\.\w+)+$|import [a-z]+(\.[a-z]\w*)+\.[A-Z]\w*$/,
    ],
    fitting: [/.*\{$|[})]|return\b|(private )?va[lr] \w|@[A-Z]/, CALL],
  },
  scala: {
    telling: [
      /((final|sealed|abstract|private|implicit) )*(case (class|object) [A-Z]|(object|trait) [A-Z]\w*(\[| extends |:$))/,
      /((private|protected|override|implicit|final) )*def \w+(\[[A-Z]|: [A-Z].*=|\(.*\)(: [A-Z][^=]{0,60})? =( |$))/,
      /import (scala\.|[\w.]+\.(_$|\{))|(lazy|implicit) val \w|case [A-Z_].* =>|.* match \{$|class \w+\(.*\) extends /,
      // sbt
      /(ThisBuild \/ )?(name|version|organization|scalaVersion) := |libraryDependencies |addSbtPlugin\(|.*" %%? "/,
    ],
    fitting: [/.*\{$|[})]|(private )?(va[lr]|def) \w|(package|import) [a-z]\w*\.|@[a-zA-Z]/, CALL],
  },
  swift: {
    telling: [
      /(@\w+ )?import (Foundation|UIKit|AppKit|SwiftUI|Cocoa|XCTest|Combine|PackageDescription|Core[A-Z]\w+)$|@(IB[A-Z]|available\(|objc\b|testable|discardableResult|MainActor|State\b|Published)/,
      /((public|private|fileprivate|open|override|static|class|mutating|final) )*func \w+(<|\((_ |\w+ ?\w{0,20}: |\) (->|async|throws)))/,
      /((public|private|fileprivate|open|override|static|class|mutating) )+func \w|((public|required|convenience|override) )*init\??\((_ |\w+ ?\w{0,20}: )/,
      /(public |private |indirect )?(extension [A-Z].*\{$|protocol [A-Z].*\{$|(struct|enum|final class) [A-Z]\w*: [A-Z])|fileprivate |case (let )?\.[a-z]/,
      /guard (let |.* else \{)|if (let|var) [a-z]\w*( = |,| \{)|((public|private|open|static|weak|lazy) )+let \w|((public|private|open) )?(weak|lazy) var |.*\\\(\w[\w.]{0,40}\)/,
    ],
    fitting: [
      /.*\{$|[})]|return\b|((public|private|static) )*(let|var) \w|import [A-Z]\w*$|case [a-z]|\.[a-z]/,
      ASSIGNMENT,
      CALL,
    ],
  },
  php: {
    telling: [
      /((public|private|protected) (static )?(function \w|\$\w))|function \w+\(\$|\$this->\w/,
      /(namespace|use) \w+\\\w|foreach ?\(\$\w+ as |\$\w+ = (array\(|\$_[A-Z])/,
    ],
    fitting: [...BRACES, /\$\w+ = .*;$/],
  },
  perl: {
    telling: [/use (strict|warnings)\b|(my|our) [$@%(]|sub \w+( ?\{|$)|package \w+::[\w:]+;/],
    fitting: [...BRACES, /\$\w+ = .*;$/],
  },
  ruby: {
    telling: [
      /require(_relative)? ['"][\w./-]+['"]$|def (self\.)?[a-z_]\w*[?!=]?(\([^:]*\))?$|attr_\w+ :/,
      /class [\w:]+ < [A-Z]|module [A-Z][\w:]*$|.* do \|[\w(]|@\w+ (\|\|)?= |puts ["']|elsif .*[^{]$/,
      /(describe|it|context) .* do$|[a-z_.]+ :[a-z_]+(,|$| do)/,
    ],
    fitting: [/end$|else$|[a-z_]+ ['"]|(if|unless) .*[^.:{]$|class [A-Z]\w*$/, ASSIGNMENT, CALL],
  },
  lua: {
    telling: [
      /local (function \w|\w+(, ?\w+)* = )|function \w+[.:]\w+\(.*\)$|for .* in i?pairs\(|(else)?if .* ~= /,
    ],
    fitting: [/end\)?$|else$|return\b|function [\w.:]+\(|.* then$/, ASSIGNMENT, CALL],
  },
  shellscript: {
    telling: [
      /(fi|esac|;;)$|(el)?if (! )?(\[\[? |test )|.*; ?(then|do)$|case .* in$|set -[euxo]+\b/,
      /(export|local|readonly) \w+=|\w+=["']?(\$[({\w]|`)|echo (-\w )?["'$]|\w+ ?\(\) ?\{ ?#/,
      /(sudo \w|apt(-get)? (install|update)|mkdir -p|rm -r?f|chmod [+\d]|curl -|alias \w+=)/,
    ],
    fitting: [/\w+=\S|(then|else|do|done|\})$|(cd|cp|mv|git|echo|exit|source) |.*( \\$|"\$| \| )/],
  },
  powershell: {
    telling: [
      /(\$[\w:]+ ?= ?\(?)?(Get|Set|New|Write|Add|Remove|Import|Invoke|Test|Start|Join|Export)-[A-Z]\w+( |\)|$)/,
      /[Ff]unction [A-Z]\w+-\w|\[(Parameter|CmdletBinding)\(|[Pp]aram ?\(|\[\w+\] ?\$\w/,
      /.*(\| (\w{3,8}-Object|Out-)|\$env:|\$PSScriptRoot)|[Ii]f ?\(\$\S+ -(eq|ne|gt|lt) /,
    ],
    fitting: [/\$[\w:.]+ ?\+?= ?.*[^;]$|.*\{$|[})]/],
  },
  sql: {
    telling: [
      /(CREATE|ALTER|DROP) (OR REPLACE |UNIQUE )?(TABLE|INDEX|VIEW|FUNCTION|SCHEMA|DATABASE|TYPE|PROCEDURE|TRIGGER|SEQUENCE|OPERATOR|EXTENSION)\b/,
      /SELECT\b|INSERT INTO |DELETE FROM |UPDATE \S+ SET |(GROUP|ORDER) BY |((LEFT|INNER) )?JOIN \w|WHERE \S+ [=<>I]/,
      /(create|alter|drop) table \S+( ?\(|$|;| add| exists)|insert into \S+ ?(\(|values)|select (\*|\w+[,.(]\S?).* from /,
      /create or replace \w|select .*;$|where [\w.]+ ?[=<>]|(group|order) by [\w.]+( desc|,|;|$)|.* (NOT NULL|PRIMARY KEY)\b/,
    ],
    fitting: [
      /(FROM|AND|OR|ON|AS|SET|VALUES|LIMIT|RETURNS|LANGUAGE|BEGIN|END)\b|[()]|.*[a-z'"][,;]$/,
    ],
  },
};
