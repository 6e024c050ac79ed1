import {
  type ReactNode,
  type RefObject,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { useHydrated } from "@/components/ui/use-hydrated";
import { TOO_LONG_TO_LAY_OUT } from "./early-input";
import styles from "./file-sheet.module.css";

export const PLACEHOLDER = "Paste or type here";

type Props = {
  boxRef: RefObject<HTMLTextAreaElement | null>;
  label: string;
  text: string;
  autoFocus: boolean;
  onText: (text: string) => void;
};

const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

function htmlOf({ label, text, autoFocus }: Props): string {
  const attributes = [
    `class="${styles.text}" name="text" aria-label="${escaped(label)}" placeholder="${PLACEHOLDER}"`,
    'autocapitalize="none" autocorrect="off" spellcheck="false" data-box',
    autoFocus ? "autofocus" : "",
    TOO_LONG_TO_LAY_OUT.test(text) ? "data-long" : "",
  ];
  // A parser drops the first line break.
  return `<textarea ${attributes.join(" ")}>\n${escaped(text)}</textarea>`;
}

/**
 * The box for a page without scripts, or whose scripts are on their way. It is written as HTML because
 * React resets a `textarea` of its own as it starts, which loses keys, the caret and a composition.
 */
export function PlainBox(props: Props): ReactNode {
  const { boxRef, label, text } = props;
  const holder = useRef<HTMLDivElement>(null);
  const [html] = useState(() => ({ __html: htmlOf(props) }));
  const [isFromServer] = useState(!useHydrated());
  const [takesFocus] = useState(!isFromServer && props.autoFocus);
  const onText = useEffectEvent(props.onText);

  useLayoutEffect(() => {
    const box = holder.current?.querySelector("textarea");
    if (!box) return undefined;
    boxRef.current = box;
    if (takesFocus) box.focus();
    const listening = new AbortController();
    box.addEventListener("input", () => flushSync(() => onText(box.value)), listening);
    return () => listening.abort();
  }, [boxRef, takesFocus]);

  useLayoutEffect(() => boxRef.current?.setAttribute("aria-label", label), [boxRef, label]);

  // The server's text is not written back, since keys may have been pressed before the script came.
  // Any other is, because HTML cannot spell a NUL.
  const last = useRef(isFromServer ? text : undefined);
  useLayoutEffect(() => {
    const box = holder.current?.querySelector("textarea");
    if (!box || text === last.current) return;
    last.current = text;
    if (box.value === text) return;
    box.toggleAttribute("data-long", TOO_LONG_TO_LAY_OUT.test(text));
    // This ends a composition, and no event says so.
    box.removeAttribute("data-composing");
    box.value = text;
  }, [text]);

  return (
    <>
      <div
        ref={holder}
        className={styles.plain}
        // oxlint-disable-next-line react/no-danger -- `htmlOf` escapes the text.
        dangerouslySetInnerHTML={html}
        suppressHydrationWarning
      />
      <p className={styles.unseen}>
        This long text will show once the editor has loaded. You can save it even so.
      </p>
    </>
  );
}
