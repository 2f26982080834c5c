import type { Replacements } from '~/platform/content-folder.server';
import type { Block, Guide, Section } from '../guide';

const ourCrisisLine = /In the US\b.*\b988\b.*$/;

/** The prose around a quote or the poem speaks of ours, so its whole section gives way. */
export function withReplacements(guide: Guide, { guideQuotes, poem, supportLines }: Replacements): Guide {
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
  return {
    ...guide,
    ...(replaced && guide.whenReplaced),
    sections: supportLines
      ? sections.map((section) => withCrisisLine(section, supportLines.crisis))
      : sections,
  };
}

/** Advice that gives our crisis number ends with it, and gives the operator's instead. */
function withCrisisLine(section: Section, crisis: string): Section {
  const swap = (text: string): string => text.replace(ourCrisisLine, () => crisis);
  const blocks = section.blocks.map((block): Block => {
    if (typeof block === 'string') return block;
    if ('note' in block) return { ...block, note: swap(block.note) };
    if ('faq' in block) return { faq: block.faq.map((entry) => ({ ...entry, answer: swap(entry.answer) })) };
    return block;
  });
  return { ...section, blocks };
}

export function holds({ blocks }: Section, kind: 'quotes' | 'poem'): boolean {
  return blocks.some((block) => typeof block === 'object' && kind in block);
}
