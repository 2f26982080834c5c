import type { Replacements } from '~/platform/content-folder.server';
import type { Block, Guide, Section } from '../guides/guide';

const builtInCrisisLine = /In the US\b.*\b988\b.*$/;

/**
 * Applies the operator's quotes, poem and crisis line to a guide. The prose around the built-in quotes and
 * poem refers to them, so their whole section is replaced.
 */
export function withReplacements(guide: Guide, { guideQuotes, poem, supportLines }: Replacements): Guide {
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
  return {
    ...guide,
    ...(replaced && guide.whenReplaced),
    sections: supportLines
      ? sections.map((section) => withCrisisLine(section, supportLines.crisis))
      : sections,
  };
}

/** Swaps in the operator's crisis line. Built-in advice always has its crisis line at the end of the text. */
function withCrisisLine(section: Section, crisis: string): Section {
  const swap = (text: string): string => text.replace(builtInCrisisLine, () => crisis);
  const blocks = section.blocks.map((block): Block => {
    if (typeof block === 'string') return block;
    if ('note' in block) return { ...block, note: swap(block.note) };
    if ('faq' in block) return { faq: block.faq.map((entry) => ({ ...entry, answer: swap(entry.answer) })) };
    return block;
  });
  return { ...section, blocks };
}

export function hasBlock({ blocks }: Section, kind: 'quotes' | 'poem'): boolean {
  return blocks.some((block) => typeof block === 'object' && kind in block);
}
