const SOURCE_FILE = String.raw`[^\s:(]*\.[a-zA-Z]\w{0,9}`;
const PLACE = String.raw`(?:[A-Z]:)?${SOURCE_FILE}(?:: ?\d+|\(\d+|:\[\d+)`;

/** A form from a line's start, in which `PLACE` stands for a file and a line, such as `a.c:4`. */
export const at = (form: string): RegExp => new RegExp(`^${form.replace("PLACE", PLACE)}`);
