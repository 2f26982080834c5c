import type { Replacements } from '~/platform/content-folder.server';
import type { Guide, Section } from '../guide';

/** The prose around a quote or the poem speaks of ours, so its whole section gives way. */
export function withReplacements(guide: Guide, { guideQuotes, poem }: Replacements): Guide {
  const sections = guide.sections.map((section): Section => {
    if (poem && holds(section, 'poem')) return { heading: 'The poem', blocks: [{ poem }] };
    const quotes = guideQuotes[guide.slug]?.[section.heading];
    if (!quotes) return section;
    const featured = section.blocks.some(
      (block) => typeof block === 'object' && 'quotes' in block && block.featured,
    );
    return { heading: section.heading, blocks: [{ quotes, featured }] };
  });
  const replaced = sections.some((section) => !guide.sections.includes(section));
  return { ...guide, ...(replaced && guide.whenReplaced), sections };
}

export function holds({ blocks }: Section, kind: 'quotes' | 'poem'): boolean {
  return blocks.some((block) => typeof block === 'object' && kind in block);
}
