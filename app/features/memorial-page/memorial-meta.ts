import type { MetaDescriptor } from 'react-router';
import type { Pet, Phase } from '~/features/memorials/memorial';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { pageMeta } from '~/lib/page-meta';
import { cleanLine, truncate } from '~/lib/text';
import type { MemorialView } from './memorial-view';
import { shareMessage } from './share-targets';

const invitations: Record<Phase, (name: string) => string> = {
  living: (name) => `Send love, or share a photo or a story of ${name}.`,
  memorial: (name) => `Light a candle, leave a flower or share a memory of ${name}.`,
};

export function describeMemorial(pet: Pet): { title: string; description: string } {
  return {
    title: shareMessage(pet),
    description: pet.tribute
      ? truncate(cleanLine(pet.tribute), 155)
      : [lifeDates(pet), invitations[pet.phase](pet.name)].filter(Boolean).join('. '),
  };
}

export function memorialMeta({
  pet,
  preview,
  shareUrl,
  imageUrl,
  imageDetails,
  indexed,
}: MemorialView): MetaDescriptor[] {
  return pageMeta({
    ...describeMemorial(pet),
    preview,
    url: shareUrl,
    image: imageUrl,
    imageDetails,
    indexed,
  });
}
