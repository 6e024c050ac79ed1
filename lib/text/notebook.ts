const FIRST_KEY = /^\s*\{\s*"(cells|metadata|nbformat)"\s*:/;
const OWN_KEY = /"(cell_type|nbformat)"\s*:/;

type Labels = { name?: string | null; language?: string | null };

/** A Jupyter notebook is JSON, and known by its name or its start. */
export const isNotebook = ({ name, language }: Labels, opening: string): boolean =>
  language === "json" &&
  (/\.ipynb$/i.test(name ?? "") || (FIRST_KEY.test(opening) && OWN_KEY.test(opening)));
