import { t } from '@lingui/core/macro';
import type { MetaDescriptor } from 'react-router';
import { currentLanguage } from '~/lib/language/current-language';
import { pageMeta } from '~/lib/page-meta';
import type { Site } from '~/lib/site';
import { questionsFor } from './landing-text';

export interface LandingData extends Pick<Site, 'name' | 'signUp'> {
  origin: string;
}

export function landingMeta({ origin, name, signUp }: LandingData): MetaDescriptor[] {
  const description = t`Make a free memorial page for a pet who died, with photos, video and your own words. Family and friends can light a candle and share a memory. No ads.`;
  const url = `${origin}/`;
  return [
    ...pageMeta({
      title: t`A free, lasting memorial page for your pet`,
      description,
      keywords: [
        t({
          message: 'pet memorial, free online pet memorial, pet tribute page, dog memorial, cat memorial',
          comment: 'Keywords for search engines',
        }),
      ],
      url,
      image: `${origin}/art/sample/max-walk.jpg`,
    }),
    {
      'script:ld+json': {
        '@context': 'https://schema.org',
        '@type': 'Service',
        name,
        serviceType: t`Online pet memorial`,
        description,
        url,
        offers: { '@type': 'Offer', price: '0', priceCurrency: 'USD' },
      },
    },
    {
      'script:ld+json': {
        '@context': 'https://schema.org',
        '@type': 'FAQPage',
        inLanguage: currentLanguage(),
        mainEntity: questionsFor(signUp).map(({ question, answer }) => ({
          '@type': 'Question',
          name: question,
          acceptedAnswer: { '@type': 'Answer', text: answer },
        })),
      },
    },
  ];
}
