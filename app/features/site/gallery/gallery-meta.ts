import type { MetaDescriptor } from 'react-router';
import { portraitUrl } from '~/features/memorials/memorial';
import { pageMeta } from '~/lib/page-meta';
import { truncate } from '~/lib/text';
import { animalKindLabels } from './animal-kind-labels';
import { galleryPath } from './gallery-query';
import type { GalleryView } from './gallery-view';

export function galleryMeta({ origin, query, memorials }: GalleryView): MetaDescriptor[] {
  const { pets } = animalKindLabels(query.kind);
  const subject = query.kind ? `Memorials for ${pets}` : 'Pet memorial gallery';
  const named = query.search ? ` named “${truncate(query.search, 30)}”` : '';
  const [first, last] = [memorials[0], memorials.at(-1)].map((one) => one && truncate(one.pet.name, 20));
  const span = query.before && first && last ? `, from ${first} to ${last}` : '';
  return pageMeta({
    title: (named ? `Memorials for ${pets}${named}` : subject) + span,
    description: `Public memorials for ${pets}${named}${span}, shared by the people who loved them. Visit one to light a candle or leave a flower.`,
    url: origin + galleryPath(query),
    image: origin + portraitUrl(query.kind ?? 'other', 'sunset', 'jpg'),
    // The gallery itself is in the sitemap even while it is empty.
    indexed: !query.search && (memorials.length > 0 || (!query.kind && !query.before)),
  });
}
