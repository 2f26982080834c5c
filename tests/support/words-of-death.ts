const wordsOfDeath =
  /\b(memor(ial|y|ies|iam)\w*|remem\w+|tributes?|candles?|death|dead|die[ds]?|dying|passed|passing|loss|grie[fv]\w*|mourn\w*|bereave\w*|sympathy|condolence\w*|goodbye|farewell|rainbow|anniversar\w+|miss(ed)?|last days|rest in peace|euthan\w+|cremat\w+|ashes)\b/gi;

/** Each word that has no place on a living pet's page, with what surrounds it. A URL's `/memorial/` is not a word. */
export function findWordsOfDeath(text) {
  const words = text.replaceAll(/\/(sample-)?memorial\//g, '/');
  return [...words.matchAll(wordsOfDeath)].map(({ index }) =>
    words.slice(Math.max(0, index - 30), index + 40).replaceAll(/\s+/g, ' '),
  );
}
