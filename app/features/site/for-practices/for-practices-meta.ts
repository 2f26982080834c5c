import { href, type MetaDescriptor } from 'react-router';
import { portraitUrl } from '~/features/memorials/memorial';
import { pageMeta } from '~/lib/page-meta';

export function forPracticesMeta(origin: string): MetaDescriptor[] {
  return pageMeta({
    title: 'For veterinary clinics, crematoria and shelters',
    description:
      'Prepare a private memorial page and a sympathy card for a family whose pet has died. They accept it with no account, and then it is theirs. Free.',
    keywords: ['veterinary sympathy card', 'pet crematorium memorial page', 'animal shelter memorial'],
    url: origin + href('/for-practices'),
    image: origin + portraitUrl('dog', 'forest', 'jpg'),
  });
}
