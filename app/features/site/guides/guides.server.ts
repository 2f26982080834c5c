import type { Replacements } from '~/platform/content-folder.server';
import { withReplacements } from '../content-replacements/with-replacements.server';
import { guideTopics, type Guide } from './guide';
import type { GuideSummary, GuideTopic } from './guide-view';
import { relatedReading } from './related-reading';

export const guides = Object.values(
  import.meta.glob<Guide>('./content/*.ts', { eager: true, import: 'guide' }),
);

/** Finds a guide by its slug or one of its aliases. */
export function findGuide(name: string): Guide | undefined {
  return guides.find(({ slug, aliases }) => slug === name || aliases?.includes(name));
}

/** Within a topic, the guides that most others point to come first. */
export function guidesByTopic(replacements: Replacements): GuideTopic[] {
  const mentions = ({ slug }: Guide): number =>
    Object.values(relatedReading).filter((related) => related.includes(slug)).length;
  const ranked = [...guides].sort((a, b) => mentions(b) - mentions(a));
  return Object.entries(guideTopics).map(([id, heading]) => ({
    id,
    heading,
    guides: ranked.filter(({ topic }) => topic === id).map((guide) => summaryOf(guide, replacements)),
  }));
}

export function summaryOf(guide: Guide, replacements: Replacements): GuideSummary {
  const { slug, label, description, theme, animal } = withReplacements(guide, replacements);
  return { slug, label, description, theme, animal };
}
