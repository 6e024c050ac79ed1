/** The site's own colours, which are legible on both its backgrounds. */
export type Tone =
  | "red"
  | "orange"
  | "yellow"
  | "green"
  | "cyan"
  | "blue"
  | "violet"
  | "magenta"
  | "grey"
  | "plain";

export type Pen = {
  ink?: Tone;
  paper?: Tone;
  bold?: boolean;
  faint?: boolean;
  italic?: boolean;
  underline?: boolean;
  inverse?: boolean;
  struck?: boolean;
};

export const NO_PEN: Pen = {};

/** Black is the terminal's own background, so it stands for no colour. */
const BASIC = [undefined, "red", "green", "yellow", "blue", "magenta", "cyan", "plain"] as const;

/** Each tone with the hue, in degrees, at which it ends. */
const HUES: [Tone, number][] = [
  ["red", 15],
  ["orange", 42],
  ["yellow", 72],
  ["green", 160],
  ["cyan", 195],
  ["blue", 255],
  ["violet", 285],
  ["magenta", 340],
  ["red", 361],
];

const SWITCHES: Record<number, Pen> = {
  1: { bold: true },
  2: { faint: true },
  3: { italic: true },
  4: { underline: true },
  7: { inverse: true },
  9: { struck: true },
  22: { bold: false, faint: false },
  23: { italic: false },
  24: { underline: false },
  27: { inverse: false },
  29: { struck: false },
  39: { ink: undefined },
  49: { paper: undefined },
};

function nearestTone([red = 0, green = 0, blue = 0]: number[]): Tone | undefined {
  const [high, low] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (high < 64) return undefined;
  if (high - low < 32) return high < 192 ? "grey" : "plain";
  const hue = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * (180 / Math.PI);
  return HUES.find(([, end]) => (hue + 360) % 360 < end)?.[0];
}

/** xterm's palette: sixteen named colours, a cube of six levels, and a ramp of greys. */
function paletteTone(index: number): Tone | undefined {
  if (index < 16) return index === 8 ? "grey" : BASIC[index % 8];
  if (index >= 232) return nearestTone(Array<number>(3).fill(8 + (index - 232) * 10));
  const levels = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  return nearestTone(levels.map((level) => level && 55 + level * 40));
}

/** The pen after one `ESC [ parameters m`. */
export function applyStyle(before: Pen, parameters: string): Pen {
  const codes = parameters.replace("::", ":").split(/[;:]/, 32).map(Number);
  let pen = before;
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const part = Math.floor(code / 10) % 2 === 1 ? "ink" : "paper";
    if (code === 0) pen = NO_PEN;
    else if (code === 38 || code === 48) {
      const tone =
        codes.shift() === 5 ? paletteTone(codes.shift() ?? 0) : nearestTone(codes.splice(0, 3));
      pen = { ...pen, [part]: tone };
    } else if (code >= 30 && code % 10 < 8 && (code < 50 || code >= 90)) {
      pen = { ...pen, [part]: paletteTone((code % 10) + (code >= 90 ? 8 : 0)) };
    } else pen = { ...pen, ...SWITCHES[code] };
  }
  return pen;
}

export function penAfter(before: Pen, source: string): Pen {
  let pen = before;
  // oxlint-disable-next-line no-control-regex
  for (const [, parameters = ""] of source.matchAll(/\x1b\[([\d;:]*)m/g))
    pen = applyStyle(pen, parameters);
  return pen;
}
