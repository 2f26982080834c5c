import type { Language } from '~/lib/language/languages';
import type { FontIndex, Region } from './font-index.server';

export interface RankedRegion {
  id: Region;
  /** The document's characters that are not written in this region. */
  foreign: string;
}

const regionOf: Partial<Record<Language, Region>> = { ja: 'jp', ko: 'kr', 'zh-Hans': 'sc' };
const kana = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
const hangul = /\p{Script=Hangul}/u;
const regional = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/**
 * China, Taiwan, Japan and Korea draw the same character differently. The region of the document's language comes
 * first, then those with the fewest foreign characters in it, and text.typ counts again for each paragraph.
 */
export function rankRegions(text: string, regions: FontIndex['regions'], language: Language): RankedRegion[] {
  const used = [...new Set(text.match(regional))];
  const isWrittenIn = (id: Region, character: string): boolean => {
    if (kana.test(character)) return id === 'jp';
    return hangul.test(character) ? id === 'kr' : regions[id].includes(character);
  };
  const rank = ({ id, foreign }: RankedRegion): number => (id === regionOf[language] ? -1 : foreign.length);
  return (Object.keys(regions) as Region[])
    .map((id) => ({ id, foreign: used.filter((character) => !isWrittenIn(id, character)).join('') }))
    .sort((one, other) => rank(one) - rank(other));
}
