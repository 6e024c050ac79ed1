export const LONGEST_SLUG = 64;

export const SLUG = new RegExp(`^[a-z\\d][a-z\\d_-]{0,${LONGEST_SLUG - 1}}$`);

export const isSlug = (text: string): boolean => SLUG.test(text);

/** The nearest slug to a name. It is empty if the name has no Latin letter and no digit. */
export const slugFrom = (name: string, longest = LONGEST_SLUG): string =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^-/, "")
    .slice(0, longest)
    .replace(/-$/, "");
