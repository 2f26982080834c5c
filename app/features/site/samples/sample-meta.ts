import { t } from '@lingui/core/macro';
import type { MetaDescriptor } from 'react-router';
import type { MemorialView } from '~/features/memorial-page/memorial-view';
import { pageMeta } from '~/lib/page-meta';
import type { SampleId } from './sample-ids';

/** Each has sentences of its own, since the animal and the theme change the words around them. */
function wording(
  petName: string,
): Record<SampleId, { title: string; description: string; keywords: string[] }> {
  return {
    'sample-bella': {
      title: t`${petName}: a sample cat memorial`,
      description: t`An example of a free cat memorial page in the night theme, with pictures of ${petName}, a tribute, favorite things and shared memories.`,
      keywords: [
        t({ message: 'cat memorial example', comment: 'A search keyword' }),
        t({ message: 'sample pet memorial', comment: 'A search keyword' }),
        t({ message: 'night memorial theme', comment: 'A search keyword' }),
      ],
    },
    'sample-max': {
      title: t`${petName}: a sample dog memorial`,
      description: t`An example of a free dog memorial page in the sunset theme, with pictures of ${petName}, a tribute, favorite things and shared memories.`,
      keywords: [
        t({ message: 'dog memorial example', comment: 'A search keyword' }),
        t({ message: 'sample pet memorial', comment: 'A search keyword' }),
        t({ message: 'sunset memorial theme', comment: 'A search keyword' }),
      ],
    },
    'sample-buddy': {
      title: t`${petName}: a sample dog memorial`,
      description: t`An example of a free dog memorial page in the forest theme, with pictures of ${petName}, a tribute, favorite things and shared memories.`,
      keywords: [
        t({ message: 'dog memorial example', comment: 'A search keyword' }),
        t({ message: 'sample pet memorial', comment: 'A search keyword' }),
        t({ message: 'forest memorial theme', comment: 'A search keyword' }),
      ],
    },
    'sample-clementine': {
      title: t`${petName}: a sample page for a rabbit`,
      description: t`An example of a free page for a rabbit who is still with us, in the floral theme, with pictures of ${petName}, favorite things, and love and stories from the family.`,
      keywords: [
        t({ message: 'rabbit page example', comment: 'A search keyword' }),
        t({ message: 'page for a living pet', comment: 'A search keyword' }),
        t({ message: 'celebrate a pet', comment: 'A search keyword' }),
      ],
    },
  };
}

export function sampleMeta({ id, pet, shareUrl, imageUrl }: MemorialView): MetaDescriptor[] {
  return pageMeta({ ...wording(pet.name)[id as SampleId], url: shareUrl, image: imageUrl });
}
