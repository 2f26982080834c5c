import { graphemesOf } from '~/lib/text/graphemes';

const maxUnsplitLength = 1400;
const shortestOpening = 350;
const longestOpening = 900;

/** Places to split, best first: after a paragraph, a line, a sentence, a word. */
const breaks = [/\n\s*\n/g, /\n/g, /[.!?…]["'”’)]*\s|[。！？]/g, /\s/g];

/** Splits a story into the opening, which always shows, and the rest, which is empty for a short story. */
export function splitStory(story: string): [opening: string, rest: string] {
  if (story.length <= maxUnsplitLength) return [story, ''];
  const at = findSplitIndex(story);
  return [story.slice(0, at).trimEnd(), story.slice(at).trimStart()];
}

function findSplitIndex(story: string): number {
  for (const pattern of breaks) {
    const last = [...story.slice(0, longestOpening).matchAll(pattern)].at(-1);
    if (last && last.index >= shortestOpening) return last.index + last[0].length;
  }
  let at = 0;
  for (const grapheme of graphemesOf(story)) {
    if (at >= longestOpening) break;
    at += grapheme.length;
  }
  return at;
}
