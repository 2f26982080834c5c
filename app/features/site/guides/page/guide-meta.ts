import type { MetaDescriptor } from 'react-router';
import { portraitUrl } from '~/features/memorials/memorial';
import { pageMeta } from '~/lib/page-meta';
import type { GuideView } from '../guide-view';

export function guideMeta(guide: GuideView): MetaDescriptor[] {
  return [
    ...pageMeta({
      title: guide.searchTitle,
      description: guide.description,
      keywords: guide.keywords,
      url: `${guide.origin}/${guide.slug}`,
      image: guide.origin + portraitUrl(guide.animal, guide.theme, 'jpg'),
      type: 'article',
    }),
    ...guide.structuredData.map((data) => ({ 'script:ld+json': data })),
  ];
}
