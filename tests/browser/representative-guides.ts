import { guidePaths } from '../site/pages';

/** A few guides that together use every kind of block. All guides share one template. */
export async function representativeGuidePaths() {
  const guides = [];
  for (const path of guidePaths) {
    const module = await import(`../../app/features/site/guides/content${path}.ts`);
    guides.push({ path, kinds: kindsIn(Object.values(module)[0]) });
  }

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

function kindsIn({ sections, supportLines }) {
  const kindOf = (block) => (typeof block === 'string' ? 'prose' : (block.show ?? Object.keys(block).join()));
  const kinds = sections.flatMap(({ blocks }) => blocks.map(kindOf));
  return [...new Set([...kinds, ...(supportLines ? ['support lines'] : [])])];
}
