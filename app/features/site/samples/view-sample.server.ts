import { t } from '@lingui/core/macro';
import type { MediaItem } from '~/features/media/media-item';
import { buildLifeView } from '~/features/memorial-page/life/build-life-view';
import type { MemorialView } from '~/features/memorial-page/memorial-view';
import { allSectionsVisible } from '~/features/memorials/fields/section-visibility';
import { today } from '~/lib/dates/time';
import { sampleCaptions } from './sample-captions.server';
import { sampleDedications } from './sample-dedications.server';
import { samplePath, type SampleId } from './sample-ids';
import { sampleLives } from './sample-lives.server';
import { samplePets } from './sample-pets';
import { sampleStories } from './sample-stories.server';

/** Filtered noise, which pulses 25 times a second. */
function samplePurr(): MediaItem {
  return {
    ...{ id: 'purr', path: '', kind: 'audio', width: 0, height: 0, color: '' },
    caption: t`A purr (made by a computer, for this sample)`,
    recording: {
      url: '/sample-purr.mp3',
      durationMs: 8000,
      hasPoster: false,
      playsEverywhere: true,
      converting: false,
    },
  };
}

export function viewSample(id: SampleId, origin: string, quote: MemorialView['quote']): MemorialView {
  const { pet, mainPicture } = samplePets()[id];
  const { tribute, morePictures, favorites, counts, memories } = sampleStories()[id];
  const { pictures, ...life } = sampleLives()[id];
  const dated = morePictures.flatMap((picture) => {
    const details = pictures[picture.id];
    return details ? { ...picture, ...details } : [];
  });
  const captions = sampleCaptions();
  // As on any page, the main photo comes last, since it is already at the top.
  const photos = [...morePictures.toReversed(), mainPicture].map((photo) => ({
    ...photo,
    dated: pictures[photo.id]?.dated ?? null,
    caption: captions[photo.id] ?? '',
  }));
  return {
    id,
    isSample: true,
    pet: { ...pet, tribute },
    mainPhoto: mainPicture,
    album: { photos, start: 0, total: photos.length, stills: photos.length, veiledStills: 0 },
    albumLink: null,
    audio: id === 'sample-bella' ? [samplePurr()] : [],
    life: buildLifeView(pet, { ...life, favorites }, dated, allSectionsVisible),
    leftOutOfTimeline: null,
    mediaRemovals: 0,
    shows: allSectionsVisible,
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
    dedications: sampleDedications(id),
    showsEarlierNames: false,
    quote,
    today: today(),
    shareUrl: origin + samplePath(id),
    imageUrl: `${origin}/art/sample/${mainPicture.id}.jpg`,
    indexed: true,
    publishedAt: null,
    can: { write: true, skipApproval: true, screen: false, moderate: false, hasHelper: false },
    creator: null,
    owned: null,
  };
}
