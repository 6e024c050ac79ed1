import type { ReactNode } from "react";

export const EXPIRIES = {
  "10m": "Keep 10 min",
  "1h": "Keep an hour",
  "1d": "Keep a day",
  "1w": "Keep a week",
  "30d": "Keep a month",
  "1y": "Keep a year",
  never: "Keep forever",
};

export const optionsOf = (choices: Record<string, string>): ReactNode =>
  Object.entries(choices).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
