import { currentLanguage } from '~/lib/language/current-language';
import { inLanguage } from '~/lib/language/in-language.server';
import { sourceLanguage } from '~/lib/language/languages';
import { replacementsInLanguage } from '~/platform/content-folder.server';
import type { Platform } from '~/platform/platform.server';
import type { Block, Guide } from './guide';
import type { GuideView, Html } from './guide-view';
import { findGuide, summaryOf, writeGuide } from './guides.server';
import { proseAsHtml, anchorOf } from './markdown.server';
import { structuredDataOf } from './page/structured-data.server';
import { relatedReading } from './related-reading';
import { supportLinesOf } from './support-lines.server';
import { fillSiteName, withSiteName } from './with-site-name';
import { wordCount } from './word-count';

const wordsPerMinute = 200;

export function viewGuide({ baseUrl, config, replacements: all }: Platform, english: Guide): GuideView {
  const replacements = replacementsInLanguage(all);
  const { label, isForeign } = summaryOf(english, replacements);
  const textLanguage = isForeign ? sourceLanguage : currentLanguage();
  const written = inLanguage(textLanguage, () => writeGuide(english, replacements));
  const { whenReplaced, whenSignUpClosed, ...guide } =
    config.SIGN_UP === 'closed' ? withClosedSignUp(written) : written;
  // A link to a section works in every language.
  const anchored = guide.translated ? english.sections : guide.sections;
  const view: GuideView = {
    ...guide,
    label,
    isForeign,
    supportLines: guide.supportLines ? supportLinesOf(all) : null,
    lead: proseAsHtml(guide.lead),
    sections: guide.sections.map(({ heading, blocks }, index) => ({
      id: anchorOf(fillSiteName(anchored[index]?.heading ?? heading, config.SITE_NAME)),
      heading,
      blocks: blocks.map(viewBlock),
    })),
    related: relatedReading[guide.slug]
      .flatMap((slug) => findGuide(slug) ?? [])
      .map((other) => summaryOf(other, replacements)),
    minutesToRead: Math.ceil(wordCount(guide) / wordsPerMinute),
    structuredData: structuredDataOf(guide, baseUrl, textLanguage),
    origin: baseUrl,
  };
  return withSiteName(view, config.SITE_NAME);
}

function withClosedSignUp(guide: Guide): Guide {
  const swaps = Object.entries(guide.whenSignUpClosed ?? {});
  return JSON.parse(JSON.stringify(guide), (_key, value: unknown) =>
    typeof value === 'string'
      ? swaps.reduce((text, [open, closed]) => text.replace(open, closed), value)
      : value,
  ) as Guide;
}

function viewBlock(block: Block): Block<Html> {
  if (typeof block === 'string') return proseAsHtml(block);
  if ('list' in block) return { list: block.list.map(proseAsHtml) };
  if ('checklist' in block) return { checklist: block.checklist.map(proseAsHtml) };
  if ('steps' in block)
    return { steps: block.steps.map(({ title, text }) => ({ title, text: proseAsHtml(text) })) };
  if ('cards' in block) {
    return {
      cards: block.cards.map(({ title, text, points = [] }) => ({
        title,
        text: proseAsHtml(text),
        points: points.map(proseAsHtml),
      })),
    };
  }
  if ('table' in block)
    return { table: { ...block.table, rows: block.table.rows.map((row) => row.map(proseAsHtml)) } };
  if ('faq' in block)
    return { faq: block.faq.map(({ question, answer }) => ({ question, answer: proseAsHtml(answer) })) };
  if ('note' in block) return { ...block, note: proseAsHtml(block.note) };
  return block;
}
