import type { Replacements } from '~/platform/content-folder.server';
import type { Guide, Section } from '../guides/guide';

/**
 * Applies the operator's quotes and poem to a guide. The prose around the built-in quotes and
 * poem refers to them, so their whole section is replaced.
 */
export function withReplacements(guide: Guide, { guideQuotes, poem }: Replacements): Guide {
  const sections = guide.sections.map((section): Section => {
    if (poem && hasBlock(section, 'poem')) return { heading: 'The poem', blocks: [{ poem }] };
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

export function hasBlock({ blocks }: Section, kind: 'quotes' | 'poem'): boolean {
  return blocks.some((block) => typeof block === 'object' && kind in block);
}
