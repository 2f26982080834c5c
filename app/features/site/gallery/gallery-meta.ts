import { t } from '@lingui/core/macro';
import type { MetaDescriptor } from 'react-router';
import { portraitUrl } from '~/features/memorials/memorial';
import { pageMeta } from '~/lib/page-meta';
import { truncate } from '~/lib/text';
import { animalKindLabels } from './animal-kind-labels';
import { galleryPath } from './gallery-query';
import type { GalleryView } from './gallery-view';

export function galleryMeta({ origin, query, memorials }: GalleryView): MetaDescriptor[] {
  const search = truncate(query.search, 30);
  const [first, last] = [memorials[0], memorials.at(-1)].map((one) => one && truncate(one.pet.name, 20));
  const title = [
    query.kind || search ? animalKindLabels(query.kind).title : t`Pet memorial gallery`,
    search && t`With “${search}” in their name`,
    query.before && first && last && t`From ${{ firstPetName: first }} to ${{ lastPetName: last }}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const about = t`Public memorials for pets, shared by the people who loved them. Visit one to light a candle or leave a flower.`;
  return pageMeta({
    title,
    description: query.kind || search || query.before ? `${title} · ${about}` : about,
    url: origin + galleryPath(query),
    image: origin + portraitUrl(query.kind ?? 'other', 'sunset', 'jpg'),
    // The gallery itself is in the sitemap even while it is empty.
    indexed: !query.search && (memorials.length > 0 || (!query.kind && !query.before)),
  });
}
