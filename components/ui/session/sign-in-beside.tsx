"use client";

import { type ReactNode, useEffect } from "react";
import { checkSession } from "./standing";

/** Opens a new tab, so that what is typed or ticked stays in this one. */
export function SignInBeside(): ReactNode {
  // So that the header agrees.
  useEffect(checkSession, []);
  return (
    <>
      {" "}
      <a href="/sign-in" target="_blank">
        Sign in in a new tab
      </a>
      , then try again here.
    </>
  );
}
