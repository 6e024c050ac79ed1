import type { ReactNode } from "react";
import { changeFragment, useFragmentSetting } from "@/components/reader/address/fragment";
import type { LineSet } from "@/components/reader/text/shown-text";
import { ListFilter } from "@/components/ui/icons";
import { isCopyOf } from "@/lib/pastes/copied-link";
import type { Outline } from "@/lib/text/logs/outline";
import styles from "./log-tools.module.css";

type Filter = { name: string; label: string; keeps: string };

/** A link names one by the lowest level that it keeps. */
const FILTERS: Filter[] = [
  { name: "info", label: "Without debug", keeps: "EeWw." },
  { name: "warning", label: "Errors and warnings", keeps: "EeWw" },
  { name: "error", label: "Errors only", keeps: "Ee" },
];

export function useLevelFilter(): Filter | undefined {
  const chosen = useFragmentSetting("level");
  return FILTERS.find(({ name }) => isCopyOf(name, chosen));
}

export function linesKeptBy({ keeps }: Filter, { levels }: Outline): LineSet {
  const kept = new Uint8Array(levels.length + 1);
  for (let at = 0; at < levels.length; at++)
    kept[at + 1] = Number(keeps.includes(levels.charAt(at)));
  return kept;
}

type Props = { outline: Outline; onFilter: () => void };

export function LevelPicker({ outline, onFilter }: Props): ReactNode {
  const chosen = useLevelFilter();
  const offered = FILTERS.filter(
    (filter) => filter.name !== "info" || filter === chosen || outline.levels.includes("D"),
  );

  /** What is left is read from its start. With all lines back, the reader stays where they are. */
  function choose(picker: HTMLSelectElement): void {
    if (picker.value) {
      onFilter();
      const file = picker.closest("section");
      if (file && file.getBoundingClientRect().top < 0) file.scrollIntoView();
    }
    changeFragment({ level: picker.value });
  }

  return (
    <span className={styles.picker} data-active={chosen && ""}>
      <ListFilter aria-hidden />
      <span aria-hidden>{chosen?.label ?? "All lines"}</span>
      <select
        aria-label="Filter by level"
        value={chosen?.name ?? ""}
        onChange={({ target }) => choose(target)}
      >
        <option value="">All lines</option>
        {offered.map(({ name, label }) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
    </span>
  );
}
