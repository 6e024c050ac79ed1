const FIRST_KEY = /^\s*\{\s*"(cells|metadata|nbformat)"\s*:/;
const OWN_KEY = /"(cell_type|nbformat)"\s*:/;

type Labels = { name?: string | null; language?: string | null };

/** A Jupyter notebook is JSON, and known by its name or its start. */
export const isNotebook = ({ name, language }: Labels, opening: string): boolean =>
  language === "json" &&
  (/\.ipynb$/i.test(name ?? "") || (FIRST_KEY.test(opening) && OWN_KEY.test(opening)));

/** A key whose letters are escapes, which could spell anything. */
const DISGUISED_KEY = /"[a-z]{0,5}\\u00(2f|[67])/i;

/** Whether the notebook view may find a picture in the text. It errs toward yes. */
export const mayShowPictures = (text: string): boolean =>
  /^\s*\{/.test(text) &&
  ((text.includes('"cells"') && /"image\\?\//.test(text)) || DISGUISED_KEY.test(text));
