/** Each letter, then those that often follow it: 97% of the pairs in words, and 40% of all pairs. */
const FOLLOWERS = `abcdfgiklmnprstuvy baeilorsuy cacehiklorstu dadeilorsu eabcdefgilmnopqrstvwxy
  faefilortuy gaehilnorsu haeiortu iabcdefglmnoprstvxz jes keis ladeilostuy mabeimopsu
  nacdefgiklnopstuvy oabcdfgiklmnoprstuvw paeiloprstuy qu racdefgiklmnoprstuvy sacehiklmopstuy
  tacehiloprstuwy uabcdefgilmnprst vaeio waehinors xceipt yinpst ze`;
const USUAL_PAIRS = new Set(
  FOLLOWERS.split(/\s+/)
    .flatMap((row) => Array.from(row.slice(1), (next) => row[0] + next))
    .flatMap((pair) => [pair, pair.toUpperCase(), pair.charAt(0).toUpperCase() + pair[1]]),
);

/** Abbreviations, as in `DHE-PSK-AES128`, are as odd as chance is. */
const CONSTANT = /^[A-Z]{2,}\d*(?:[_-][A-Z]{2,}\d*|[_-]\d+){2,}$/;
const CAMEL_HUMP = /(?<=[a-z]{2})(?=[A-Z][a-z]{2})/g;

/** Words, even in camelCase or with a number in them, have few pairs of characters that are odd. */
export function looksRandom(value: string): boolean {
  if (CONSTANT.test(value)) return false;
  let [pairs, odd] = [0, 0];
  // Digits in a row say nothing either way.
  const words = value.replace(CAMEL_HUMP, " ").replace(/\d+/g, "0");
  for (const word of words.match(/[A-Za-z\d]{2,}/g) ?? []) {
    pairs += word.length - 1;
    for (let at = 1; at < word.length; at++)
      if (!USUAL_PAIRS.has(word.slice(at - 1, at + 1))) odd++;
  }
  return odd >= 5 && odd >= pairs * 0.4;
}
