import { type ReactNode, use, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { SearchBox } from "@/components/ui/form/search-box";
import { IconButton } from "@/components/ui/icon-button";
import { Search, SlidersHorizontal } from "@/components/ui/icons";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Facets } from "@/lib/pastes/list";
import { languageName } from "@/lib/text/languages";
import { VISIBILITY_NAMES } from "./access-marks";
import { KEYLESS_FIELD, keylessQuery } from "./keyless";
import { ScopeContext } from "./scope";
import styles from "./search-form.module.css";
import type { Timing } from "./use-live-list";
import { FILTERS, type View, viewOf } from "./view";

const PROTECTIONS = { password: "Password", burn: "Burns", encrypted: "Encrypted" };
const SORTS = { oldest: "Oldest first", largest: "Largest first", visits: "Most visited" };

type Choice = [value: string, text: string];

/** The chosen one stays on offer when no paste has it any more. */
function choicesOf(
  facets: Facets["tags"],
  chosen: string,
  nameOf = (id: string): string => id,
): Choice[] {
  const isOffered = !chosen || facets.some(({ name }) => name === chosen);
  const all = isOffered ? facets : [{ name: chosen, count: 0 }, ...facets];
  return all.map(({ name }) => [name, nameOf(name)]);
}

/** An on-screen keyboard composes every word, so there the results cannot wait for its end. */
const timingOf = ({ isComposing }: InputEvent): Timing =>
  isComposing && !matchMedia("(pointer: coarse)").matches ? "composed" : "paused";

type Props = { view: View; facets: Facets; onChange: (view: View, timing?: Timing) => void };

export function SearchForm({ view, facets, onChange }: Props): ReactNode {
  const { path, team, visibilities } = use(ScopeContext);
  const form = useRef<HTMLFormElement>(null);
  const filters = FILTERS.filter((name) => view[name]).length;
  const [startsOpen] = useState(filters > 0 || view.sort !== "");
  const isHydrated = useHydrated();
  // Only the box holds a link's secret. The view goes into addresses and requests.
  const [typed, setTyped] = useState(view.q);

  function entered(): View {
    const words = form.current?.querySelector<HTMLInputElement>("[name=q]")?.value ?? "";
    setTyped(words);
    return { ...viewOf(new FormData(form.current ?? undefined)), q: keylessQuery(words) };
  }

  const accesses = Object.entries(VISIBILITY_NAMES).filter(([name]) =>
    [...visibilities, view.visibility].includes(name),
  );

  const takeEarlyInput = useEffectEvent(() => {
    const early = entered();
    const isChosen = (name: keyof View): boolean =>
      early[name] !== "" && early[name] !== view[name];
    if (early.q !== view.q || FILTERS.some(isChosen) || isChosen("sort")) onChange(early, "paused");
  });
  // What was typed before the script started.
  useLayoutEffect(() => takeEarlyInput(), []);

  const select = (name: keyof View, label: string, none: string, choices: Choice[]): ReactNode => (
    <select name={name} aria-label={label} value={view[name]} onChange={() => onChange(entered())}>
      <option value="">{none}</option>
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );

  return (
    <search>
      <form
        ref={form}
        className={styles.form}
        action={path}
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          onChange(entered());
        }}
      >
        <SearchBox
          placeholder={team ? "Search the team’s pastes" : "Search your pastes"}
          aria-keyshortcuts="/"
          value={keylessQuery(typed) === view.q ? typed : view.q}
          {...(!isHydrated && KEYLESS_FIELD)}
          onChange={({ nativeEvent }) => onChange(entered(), timingOf(nativeEvent as InputEvent))}
          onCompositionEnd={() => onChange(entered(), "paused")}
        />
        <IconButton type="submit" look="plain" label="Search" icon={Search} />
        <details className={styles.fold} open={startsOpen} suppressHydrationWarning>
          <summary>
            <SlidersHorizontal aria-hidden />
            <span className="visually-hidden">Filters and order</span>
            {filters > 0 && filters}
          </summary>
        </details>
        <div className={styles.filters}>
          {select("tag", "Tag", "Any tag", choicesOf(facets.tags, view.tag))}
          {select(
            "language",
            "Language",
            "Any language",
            choicesOf(facets.languages, view.language, languageName),
          )}
          {accesses.length > 0 && select("visibility", "Visibility", "Any access", accesses)}
          {select("protection", "Protection", "Any protection", Object.entries(PROTECTIONS))}
          {select("sort", "Order", "Newest first", Object.entries(SORTS))}
        </div>
      </form>
    </search>
  );
}
