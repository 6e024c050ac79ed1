import { LockKeyhole } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./encrypted.module.css";

export function Decrypting(): ReactNode {
  return (
    <output className={`needs-script ${styles.decrypting}`}>
      <LockKeyhole aria-hidden /> Decrypting in your browser…
    </output>
  );
}
