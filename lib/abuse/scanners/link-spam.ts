import { LINK } from "./links";
import { ENOUGH, shareOf, type Sighting } from "./sighting";

const WARES =
  /\b(?:casinos?|slots? (?:online|gacor)|togel|judi|free spins|betting|viagra|cialis|pills|payday loans?|porn|xxx|nudes?|escorts?|onlyfans|hot singles|replica|backlinks|followers|robux|v-?bucks|gift cards?|keygen|full movie|live ?stream|giveaway|airdrop)\b/i;
const PITCH =
  /\b(?:buy|cheap|free|bonus|click here|best|win|claim|discount|order now|watch|leaked|no prescription|daftar|terpercaya)\b|100%/i;

const TO_REVIEW = 5;
const TO_HIDE = 15;

/** Many links prove nothing: lists of them are ordinary. The words beside them decide. */
export function findLinkSpam(text: string): Sighting | undefined {
  const links: { address: string; offset: number; words: string }[] = [];
  for (const { 0: address, index: offset } of text.matchAll(LINK)) {
    const end = offset + address.length;
    const around = `${text.slice(Math.max(0, offset - 80), offset)} ${text.slice(end, end + 80)}`;
    // Without other addresses, or a site's own map would count against it.
    const words = around.replace(/(?<!\S)[^\s<>[\]]*\/[^\s<>[\]]*|https?:[^\s<>\]]*/g, " ");
    if (links.push({ address, offset, words }) === ENOUGH) break;
  }

  const adverts = links.filter(({ words }) => WARES.test(words) && PITCH.test(words));
  if (adverts.length >= TO_REVIEW && adverts.length >= links.length / 3) {
    const fillText = adverts.length >= links.length * 0.7 && text.length <= links.length * 400;
    const isSure = adverts.length >= TO_HIDE && (fillText || adverts.length >= ENOUGH * 0.7);
    return {
      verdict: isSure ? "hide" : "review",
      what: `${adverts.length} links among advertising`,
      offsets: adverts.map(({ offset }) => offset),
    };
  }

  const first = links[0]?.address ?? "";
  const isOneLinkRepeated =
    links.length >= TO_HIDE &&
    shareOf(links, ({ address }) => address === first) > 0.9 &&
    links.length * first.length > text.length / 2;
  if (!isOneLinkRepeated) return undefined;
  return {
    verdict: "review",
    what: `one link ${links.length} times`,
    offsets: links.map(({ offset }) => offset),
  };
}
