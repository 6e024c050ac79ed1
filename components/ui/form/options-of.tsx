import type { ReactNode } from "react";

export const optionsOf = (choices: Record<string, string>): ReactNode =>
  Object.entries(choices).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
