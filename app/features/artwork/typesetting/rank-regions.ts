import type { FontIndex, Region } from './font-index.server';

export interface RankedRegion {
  id: Region;
  /** The document's characters that are not written in this region. */
  foreign: string;
}

const kana = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
const hangul = /\p{Script=Hangul}/u;
const regional = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/**
 * China, Taiwan, Japan and Korea draw the same character differently. The region with the fewest foreign characters in
 * a document comes first, and text.typ counts again for each paragraph.
 */
export function rankRegions(text: string, regions: FontIndex['regions']): RankedRegion[] {
  const used = [...new Set(text.match(regional))];
  const isWrittenIn = (id: Region, character: string): boolean => {
    if (kana.test(character)) return id === 'jp';
    return hangul.test(character) ? id === 'kr' : regions[id].includes(character);
  };
  return (Object.keys(regions) as Region[])
    .map((id) => ({ id, foreign: used.filter((character) => !isWrittenIn(id, character)).join('') }))
    .sort((one, other) => one.foreign.length - other.foreign.length);
}
