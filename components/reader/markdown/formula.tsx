import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import type { ReactNode } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import sheets from "@/lib/generated/sheets.json";
import { withoutDirectionControls } from "./direction";
import styles from "./markdown.module.css";
import type { Meaning } from "./tree";

/** Once for each page. A `<link>` of React's would hold the whole text back until it had loaded. */
function loadStyles(): void {
  if (document.querySelector(`link[href="${sheets.maths}"]`)) return;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "stylesheet", href: sheets.maths }),
  );
}

export function Formula({
  code,
  isBlock,
  typeset,
  problem,
}: Extract<Meaning, { is: "formula" }>): ReactNode {
  if (!typeset) {
    return (
      <span className={isBlock ? styles.formula : undefined}>
        <code dir="ltr" title={problem}>
          {withoutDirectionControls(code)}
        </code>
        {isBlock && <small data-unsearched>{problem}</small>}
      </span>
    );
  }
  // React sets KaTeX's styles through the DOM, which the page's policy allows.
  const drawn = toJsxRuntime(
    { type: "root", children: typeset },
    { Fragment, jsx, jsxs, ignoreInvalidStyle: true },
  ) as ReactNode;
  return (
    <span
      ref={loadStyles}
      className={isBlock ? styles.formula : undefined}
      dir="ltr"
      data-unsearched
    >
      {drawn}
    </span>
  );
}
