import { showsAll } from '~/features/memorials/shows';
import type { MemorialView } from '~/features/page/memorial-view';
import { samplePath, type SampleId } from './sample-ids';
import { samplePets } from './sample-pets';
import { sampleStories } from './sample-stories.server';

export function viewSample(id: SampleId, origin: string, quote: MemorialView['quote']): MemorialView {
  const { pet, mainPicture } = samplePets[id];
  const { tribute, morePictures, favorites, counts, memories } = sampleStories[id];
  return {
    id,
    pet: { ...pet, tribute },
    photos: [mainPicture, ...morePictures],
    favorites,
    shows: showsAll,
    counts,
    wall: {
      count: memories.length,
      older: null,
      memories: memories.map(({ name, text, day }) => ({
        id: day,
        name,
        text,
        createdAt: `${day}T12:00:00.000Z`,
        status: 'approved',
      })),
    },
    quote,
    shareUrl: origin + samplePath(id),
    imageUrl: `${origin}/art/sample/${mainPicture.id}.jpg`,
    indexed: true,
    publishedAt: null,
    can: { write: true, skipApproval: true, screen: false, moderate: false, hasHelper: false },
    creator: null,
    owned: null,
  };
}
