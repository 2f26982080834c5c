import { t } from '@lingui/core/macro';
import { currentLanguage } from '~/lib/language/current-language';
import { inLanguage } from '~/lib/language/in-language.server';
import { sourceLanguage } from '~/lib/language/languages';
import type { Replacements } from '~/platform/content-folder.server';
import { withReplacements } from '../content-replacements/with-replacements.server';
import type { Guide, Prose, Topic } from './guide';
import type { GuideSummary, GuideTopic } from './guide-view';
import { relatedReading } from './related-reading';

const writers = new Map(
  Object.values(
    import.meta.glob<(crisisAdvice: Prose) => Guide>('./content/*.ts', { eager: true, import: 'guide' }),
  ).map((write) => [inLanguage(sourceLanguage, () => write('')), write]),
);

/** In English, and without advice for a crisis. `writeGuide` gives one as it is read. */
export const guides = [...writers.keys()];

/** Finds a guide by its slug or one of its aliases. */
export function findGuide(name: string): Guide | undefined {
  return guides.find(({ slug, aliases }) => slug === name || aliases?.includes(name));
}

/** Whether the guide's text is in every language. The others are in English, inside a translated page. */
export function isGuideTranslated(slug: string): boolean {
  return findGuide(slug)?.translated ?? false;
}

/** One of `guides`, in the current language and with the operator's own text. */
export function writeGuide(guide: Guide, replacements: Replacements): Guide {
  const crisisAdvice =
    replacements.supportLines?.crisis ??
    t`There are [crisis lines by country](#support-lines) below. In an emergency, call your local emergency number.`;
  return withReplacements(writers.get(guide)?.(crisisAdvice) ?? guide, replacements);
}

/** Within a topic, guides in the reader's language come first, then those that most others point to. */
export function guidesByTopic(replacements: Replacements): GuideTopic[] {
  const headings: Record<Topic, string> = {
    grief: t`Getting through it`,
    words: t`Words and poems`,
    ideas: t`Ways to remember`,
    keepsakes: t`Keepsakes and arrangements`,
    pawlight: t`Making a page`,
  };
  const mentions = ({ slug }: Guide): number =>
    Object.values(relatedReading).filter((related) => related.includes(slug)).length;
  const ranked = [...guides].sort(
    (a, b) => Number(isForeign(a)) - Number(isForeign(b)) || mentions(b) - mentions(a),
  );
  return Object.entries(headings).map(([id, heading]) => ({
    id,
    heading,
    guides: ranked.filter(({ topic }) => topic === id).map((guide) => summaryOf(guide, replacements)),
  }));
}

export function summaryOf(guide: Guide, replacements: Replacements): GuideSummary {
  const { slug, label, description, theme, animal } = writeGuide(guide, replacements);
  return { slug, label, description, theme, animal, isForeign: isForeign(guide) };
}

function isForeign({ translated }: Guide): boolean {
  return !translated && currentLanguage() !== sourceLanguage;
}
