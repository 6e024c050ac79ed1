import { type ReactNode, useEffect, useState } from "react";
import styles from "./actions.module.css";

const SHOWN_MS = 3000;

/** A passing message on how an action went: the element to render, and the way to fill it. */
export function useNotice(): [ReactNode, (text: string) => void] {
  const [notice, setNotice] = useState<{ text: string }>();
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => setNotice(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  const element = (
    <span className={`not-printed ${styles.notice}`} aria-live="polite">
      {notice?.text}
    </span>
  );
  return [element, (text) => setNotice({ text })];
}
