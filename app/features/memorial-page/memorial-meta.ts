import type { MetaDescriptor } from 'react-router';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { pageMeta } from '~/lib/page-meta';
import { cleanLine, truncate } from '~/lib/text';
import type { MemorialView } from './memorial-view';
import { shareMessage } from './share-targets';

export function memorialMeta({
  pet,
  shareUrl,
  imageUrl,
  imageDetails,
  indexed,
}: MemorialView): MetaDescriptor[] {
  const invitation = `Light a candle, leave a flower or share a memory of ${pet.name}.`;
  return pageMeta({
    title: shareMessage(pet.name),
    description: pet.tribute
      ? truncate(cleanLine(pet.tribute), 155)
      : [lifeDates(pet), invitation].filter(Boolean).join('. '),
    url: shareUrl,
    image: imageUrl,
    imageDetails,
    indexed,
  });
}
