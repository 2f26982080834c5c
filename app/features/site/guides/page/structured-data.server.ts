import { portraitUrl } from '~/features/memorials/memorial';
import type { Language } from '~/lib/language/languages';
import type { Guide, Section } from '../guide';
import { proseAsText } from '../markdown.server';

export function structuredDataOf(guide: Guide, origin: string, language: Language): object[] {
  return [articleOf(guide, origin, language), ...guide.sections.flatMap(stepsAndQuestionsOf)].map((data) => ({
    '@context': 'https://schema.org',
    ...data,
  }));
}

function articleOf(guide: Guide, origin: string, language: Language): object {
  const site = { '@type': 'Organization', name: '{site}', url: `${origin}/` };
  return {
    '@type': 'Article',
    headline: guide.title,
    description: guide.description,
    image: origin + portraitUrl(guide.animal, guide.theme, 'jpg'),
    mainEntityOfPage: `${origin}/${guide.slug}`,
    inLanguage: language === 'en' ? 'en-US' : language,
    isAccessibleForFree: true,
    author: site,
    publisher: site,
  };
}

function stepsAndQuestionsOf({ heading, blocks }: Section): object[] {
  return blocks.flatMap((block): object[] => {
    if (typeof block === 'string') return [];
    if ('steps' in block) {
      const step = block.steps.map(({ title, text }, index) => ({
        '@type': 'HowToStep',
        position: index + 1,
        name: title,
        text: proseAsText(text),
      }));
      return [{ '@type': 'HowTo', name: heading, step }];
    }
    if ('faq' in block) {
      const mainEntity = block.faq.map(({ question, answer }) => ({
        '@type': 'Question',
        name: question,
        acceptedAnswer: { '@type': 'Answer', text: proseAsText(answer) },
      }));
      return [{ '@type': 'FAQPage', mainEntity }];
    }
    return [];
  });
}
