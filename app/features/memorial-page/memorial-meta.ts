import { select, t } from '@lingui/core/macro';
import type { MetaDescriptor } from 'react-router';
import type { Pet } from '~/features/memorials/memorial';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { pageMeta } from '~/lib/page-meta';
import { cleanLine, truncate } from '~/lib/text';
import type { MemorialView } from './memorial-view';
import { shareMessage } from './share-targets';

function invitation(pet: Pet): string {
  const { name: petName, gender } = pet;
  const dates = lifeDates(pet);
  const sentence =
    pet.phase === 'living'
      ? select(gender, { other: `Send love, or share a photo or a story of ${petName}.` })
      : select(gender, { other: `Light a candle, leave a flower or share a memory of ${petName}.` });
  return dates
    ? t({
        message: `${dates}. ${sentence}`,
        comment: 'The pet’s dates, a full stop, and then a whole sentence',
      })
    : sentence;
}

export function describeMemorial(pet: Pet): { title: string; description: string } {
  return {
    title: shareMessage(pet),
    description: pet.tribute ? truncate(cleanLine(pet.tribute), 155) : invitation(pet),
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
