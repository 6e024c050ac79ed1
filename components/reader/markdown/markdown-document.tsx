import type { Element, Root, RootContent } from "hast";
import { type Components, toJsxRuntime } from "hast-util-to-jsx-runtime";
import { createContext, type HTMLAttributes, memo, type ReactNode, use } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import { SecretMark } from "@/components/reader/address/line-link";
import {
  Info,
  Lightbulb,
  Link,
  MessageSquareWarning,
  OctagonAlert,
  TriangleAlert,
} from "@/components/ui/icons";
import { CodeBlock } from "./code-block";
import { Diagram } from "./diagram";
import { Formula } from "./formula";
import { LAID_OUT_AT_ONCE } from "./limits";
import styles from "./markdown.module.css";
import type { Meaning } from "./tree";

type Surroundings = {
  /** The address of a picture, by the name that the text gives it. */
  pictureOf?: (name: string) => string | undefined;
  /** Where a link to a file leads. Without a name, it is to an anchor in this document. */
  linkTo?: (name: string, anchor: string) => string | undefined;
};

const withinDocument: Required<Surroundings>["linkTo"] = (name, anchor) =>
  name ? undefined : `#${encodeURIComponent(anchor)}`;

const Around = createContext<Surroundings>({});

const ALERTS = {
  note: ["Note", Info],
  tip: ["Tip", Lightbulb],
  important: ["Important", MessageSquareWarning],
  warning: ["Warning", TriangleAlert],
  caution: ["Caution", OctagonAlert],
} as const;

type Props = HTMLAttributes<HTMLElement> & { node?: Element };

function Picture({ name, children, ...attributes }: Props & { name: string }): ReactNode {
  const url = use(Around).pictureOf?.(name);
  if (!url) return <span data-unloaded>{children}</span>;
  // oxlint-disable-next-line nextjs/no-img-element, jsx-a11y/alt-text -- The attributes hold its `alt`.
  return <img {...attributes} src={url} />;
}

function LinkWithin({
  name,
  anchor,
  children,
  ...attributes
}: Props & { name: string; anchor: string }): ReactNode {
  const href = (use(Around).linkTo ?? withinDocument)(name, anchor);
  const mark = use(SecretMark);
  if (!href) return <span id={attributes.id}>{children}</span>;
  return (
    <a {...attributes} href={href + mark} target="_self">
      {children}
    </a>
  );
}

function Heading({ node, children, ...attributes }: Props): ReactNode {
  const Tag = node?.tagName as "h2";
  const anchor = node?.properties.dataAnchor;
  return (
    <Tag {...attributes}>
      {children}
      {anchor && (
        // For the pointer alone: it would be read out as part of every heading.
        <LinkWithin
          name=""
          anchor={String(anchor)}
          className={`not-printed ${styles.anchor}`}
          aria-hidden
          tabIndex={-1}
        >
          <Link />
        </LinkWithin>
      )}
    </Tag>
  );
}

function contentOf(meaning: Meaning | undefined): ReactNode {
  if (meaning?.is === "code") return <CodeBlock {...meaning} />;
  if (meaning?.is === "diagram") return <Diagram code={meaning.code} />;
  if (meaning?.is === "formula") return <Formula {...meaning} />;
  if (meaning?.is !== "alertTitle") return undefined;
  const [title, Icon] = ALERTS[meaning.kind];
  return (
    <span className={styles.alertTitle}>
      <Icon aria-hidden />
      {title}
    </span>
  );
}

/** A `div` or `span`, which may stand for something else. */
function Container({ node, ...attributes }: Props): ReactNode {
  const Tag = node?.tagName as "div";
  const meaning = node?.data?.meaning;
  if (meaning?.is === "picture") return <Picture {...attributes} name={meaning.name} />;
  if (meaning?.is === "link")
    return <LinkWithin {...attributes} name={meaning.name} anchor={meaning.anchor} />;
  return <Tag {...attributes}>{contentOf(meaning) ?? attributes.children}</Tag>;
}

const components: Partial<Components> = {
  div: Container,
  span: Container,
  ...Object.fromEntries([2, 3, 4, 5, 6].map((level) => [`h${level}`, Heading])),
};

/** A component each, so that React can pause between blocks. */
const Block = memo(function Block({ node }: { node: RootContent }): ReactNode {
  return toJsxRuntime(node, {
    Fragment,
    jsx,
    jsxs,
    components,
    passNode: true,
    tableCellAlignToStyle: false,
  }) as ReactNode;
});

/** Draws a tree of `parseMarkdown` or `parseHtml`. */
export function MarkdownDocument({
  tree,
  ...surroundings
}: Surroundings & { tree: Root }): ReactNode {
  const isLong = (tree.data?.size ?? 0) > LAID_OUT_AT_ONCE;
  return (
    <Around value={surroundings}>
      <article className={styles.markdown} data-long={isLong || undefined}>
        {tree.children.map((node, index) => (
          <Block key={index} node={node} />
        ))}
      </article>
    </Around>
  );
}
