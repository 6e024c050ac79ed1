import type { ReactNode } from "react";
import { LockKeyhole } from "@/components/ui/icons";
import styles from "./encrypted.module.css";

export function Decrypting(): ReactNode {
  return (
    <output className={`needs-script ${styles.decrypting}`}>
      <LockKeyhole aria-hidden /> Decrypting in your browser…
    </output>
  );
}
