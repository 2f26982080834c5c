import { t } from '@lingui/core/macro';
import { href, type MetaDescriptor } from 'react-router';
import { portraitUrl } from '~/features/memorials/memorial';
import { pageMeta } from '~/lib/page-meta';

export function forPracticesMeta(origin: string): MetaDescriptor[] {
  return pageMeta({
    title: t`For veterinary clinics, crematoria and shelters`,
    description: t`Prepare a private memorial page and a sympathy card for a family whose pet has died. They accept it with no account, and then it is theirs. Free.`,
    keywords: [
      t({
        message: 'veterinary sympathy card, pet crematorium memorial page, animal shelter memorial',
        comment: 'Keywords for search engines',
      }),
    ],
    url: origin + href('/for-practices'),
    image: origin + portraitUrl('dog', 'forest', 'jpg'),
  });
}
