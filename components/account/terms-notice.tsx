import type { ReactNode } from "react";
import { platform } from "@/lib/platform/platform";

/** For a page on which someone can become a member. A new tab keeps what they have typed. */
export function TermsNotice(): ReactNode {
  const { TERMS_URL } = platform().settings;
  if (!TERMS_URL) return null;
  return (
    <p>
      By continuing, you agree to the{" "}
      <a href={TERMS_URL} target="_blank" rel="noreferrer">
        terms of use
      </a>
      .
    </p>
  );
}
