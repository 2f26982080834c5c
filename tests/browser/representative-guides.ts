import { readFileSync } from 'node:fs';
import { guidePaths } from '../site/pages';

/** A few guides that together use every kind of block. All guides share one template. */
export async function representativeGuidePaths() {
  const guides = guidePaths.map((path) => ({
    path,
    kinds: kindsIn(readFileSync(`app/features/site/guides/content${path}.ts`, 'utf8')),
  }));

  const unseen = new Set(guides.flatMap(({ kinds }) => kinds));
  const countUnseen = ({ kinds }) => kinds.filter((kind) => unseen.has(kind)).length;
  const paths = [];
  while (unseen.size > 0) {
    const [best] = guides.toSorted((one, other) => countUnseen(other) - countUnseen(one));
    for (const kind of best.kinds) unseen.delete(kind);
    paths.push(best.path);
  }
  return paths;
}

/** Reads the source, since Playwright cannot run its translation macros. */
function kindsIn(source) {
  const kinds =
    /\b(?:list|checklist|steps|cards|table|quotes|featured|wording|examples|faq|poem|note):|show: '\w+'|supportLines: true/g;
  return [...new Set(source.match(kinds))];
}
