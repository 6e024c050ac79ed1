import type { ReactNode } from "react";
import { SIGNED_OUT } from "@/lib/http/signed-out";
import styles from "./alert.module.css";
import { SignInBeside } from "./session/sign-in-beside";

export function Alert({ children }: { children?: string }): ReactNode {
  if (!children) return null;
  return (
    <p className={styles.alert} role="alert">
      {children}
      {children === SIGNED_OUT && <SignInBeside />}
    </p>
  );
}
