import type { Signs } from "./signs";

const TAG = /<\/?[a-zA-Z][\w:.-]*( [\w:-]+=|\/?>|$)/;
const SECTION = /\[[a-zA-Z][\w ."/:-]*\]$/;

export const DATA_SIGNS: Record<string, Signs> = {
  xml: { telling: [/<\w+:\w+[ >]|<\/[\w:.-]+>$|.* xmlns[:=]/], fitting: [TAG] },
  html: {
    telling: [
      /<\/[\w:.-]+>$/,
      /<(div|span|p|a|ul|li|h[1-6]|body|head|script|meta|img|br|form|input|button|table|tr|td)[ >]/,
    ],
    fitting: [TAG],
  },
  css: {
    telling: [
      /(color|background|margin|padding|font|border|display|width|height|position|text|flex|overflow|top|left|opacity|--)[\w-]*: ?(?!string|number|boolean)[^;]+;$/,
      /@(media|font-face|keyframes)\b|([.#][a-zA-Z]|:root|body\b|html\b)[^(){;=]*\{([a-z-]+:|$)/,
    ],
    fitting: [/[a-z-]+: ?[^;]+;$|\}$|.*\{$|[.#][a-z].*,$/],
  },
  toml: {
    telling: [/\[\[[\w.-]+\]\]$/, SECTION],
    fitting: [/[\w.-]+ = (".*"$|\[|\{ |true$|false$|[\d.]+$)|".*",$|\]$/],
  },
  ini: { telling: [SECTION], fitting: [/[\w.[\]@-]+ ?=(?!.*;$)|; /] },
  yaml: {
    telling: [
      /[a-z][\w.-]*:$|- (name: |[a-z][\w-]*: \S+$)|(apiVersion|runs-on|image): \S+$|[\w-]+: [|>]-?$/,
    ],
    fitting: [/[a-z_][\w./-]*: .*[^,;{]$|[a-z_][\w./-]*: \w$|- \S+$|- ['"]|---$/],
  },
  docker: {
    telling: [
      /FROM (--\S+ )?([\w./${}-]+[:/@]\S|scratch|\w+ [Aa][Ss] \w+$)/,
      /(RUN [a-z[/.-]|WORKDIR |COPY [.\w-]+[ /=.*]|EXPOSE \d|(CMD|ENTRYPOINT) [["/]|ENV [A-Z]|MAINTAINER )/,
    ],
    fitting: [/(FROM|ARG|ADD|USER|LABEL|VOLUME|CMD) |&& |.*\\$/],
  },
  make: {
    telling: [
      /\.PHONY ?:|ifn?eq \(|[A-Z_]+ ?[:?+]= |[A-Z_]+ ?= ?\$\(([A-Z_]+\)|shell )|@?\$\([A-Z_]+\) |[a-z.%][\w.%-]*: .*(\$\(|\.[oc]$)/,
    ],
    fitting: [/[A-Z_]+ ?= ?|[\w.-]+:( |$)|endif$|@\w|.*\$[(@<]/],
  },
  nginx: {
    telling: [
      /(server|http|events|upstream \w+|location [/~=^].*) \{$|(listen|server_name|proxy_\w+) .*;$/,
    ],
    fitting: [/[a-z_]+ .*;$|\}$/],
  },
  terraform: {
    telling: [
      /(resource|data|variable|provider|module|output) "[\w-]+"( "[\w-]+")? \{|.* = var\.\w/,
    ],
    fitting: [/\w+ = |\}$|\w+ \{$/],
  },
};

/** Plain text is a rival like any other, so that code quoted in a log or a letter does not win. */
export const PLAIN_SIGNS: Signs = {
  telling: [
    // Logs: a time or a level near the start.
    /[^"'=]{0,40}\b\d\d:\d\d:\d\d|\[ ?\d+\.\d+\] |\[?(INFO|WARN|WARNING|ERROR|DEBUG|FATAL)\b[\]: ]/,
    // Stack traces and compilers' complaints.
    /at [\w.$<>/ ]+\(|at \S+:\d+|File ".*", line \d|Traceback \(|goroutine \d|panic: |Caused by: |#\d+ /,
    /[\w.]*(Error|Exception): [^{]*[^,;]$|(error|warning)(\[\w+\])?: \w+ |[\w./-]+:\d+(:| \+0x)|\d* ?\| |--> /,
    // Prompts.
    /\$ [a-z.]|>>> |[\w.-]+@[\w.-]+[: ]\S*[$#%] |PS [A-Z]:|[A-Z]:\\\S*>|\w+=[#>] |mysql> |npm (ERR|WARN)/,
  ],
  fitting: [/([-*] )?([a-zA-ZÀ-ž'’]+[,.]? ){5}/],
};
