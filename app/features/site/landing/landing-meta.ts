import type { MetaDescriptor } from 'react-router';
import { pageMeta } from '~/lib/page-meta';
import type { Site } from '~/lib/site';
import { questionsFor } from './landing-text';

const description =
  'Make a free memorial page for a pet who died, with photos, video and your own words. Family and friends can light a candle and share a memory. No ads.';

export interface LandingData extends Pick<Site, 'name' | 'signUp'> {
  origin: string;
}

export function landingMeta({ origin, name, signUp }: LandingData): MetaDescriptor[] {
  const url = `${origin}/`;
  return [
    ...pageMeta({
      title: 'A free, lasting memorial page for your pet',
      description,
      keywords: [
        'pet memorial',
        'free online pet memorial',
        'pet tribute page',
        'dog memorial',
        'cat memorial',
      ],
      url,
      image: `${origin}/art/sample/max-walk.jpg`,
    }),
    {
      'script:ld+json': {
        '@context': 'https://schema.org',
        '@type': 'Service',
        name,
        serviceType: 'Online pet memorial',
        description,
        url,
        offers: { '@type': 'Offer', price: '0', priceCurrency: 'USD' },
      },
    },
    {
      'script:ld+json': {
        '@context': 'https://schema.org',
        '@type': 'FAQPage',
        mainEntity: questionsFor(signUp).map(({ question, answer }) => ({
          '@type': 'Question',
          name: question,
          acceptedAnswer: { '@type': 'Answer', text: answer },
        })),
      },
    },
  ];
}
