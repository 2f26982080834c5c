import { t } from '@lingui/core/macro';
import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import type { SampleId } from './sample-ids';

/** What a card needs. The rest of each sample stays on the server. */
export function samplePets(): Record<SampleId, { pet: Omit<Pet, 'tribute'>; mainPicture: MediaItem }> {
  return {
    'sample-bella': {
      pet: {
        name: t({ message: 'Bella', context: 'sample pet' }),
        species: 'cat',
        gender: 'female',
        phase: 'memorial',
        birthDate: '2008-06-02',
        passingDate: '2023-11-18',
        theme: 'night',
      },
      mainPicture: samplePicture('bella-moon', 800, 900),
    },
    'sample-max': {
      pet: {
        name: t({ message: 'Max', context: 'sample pet' }),
        species: 'dog',
        gender: 'male',
        phase: 'memorial',
        birthDate: '2010-03-12',
        passingDate: '2024-01-05',
        theme: 'sunset',
      },
      mainPicture: samplePicture('max-sunset', 800, 900),
    },
    'sample-buddy': {
      pet: {
        name: t({ message: 'Buddy', context: 'sample pet' }),
        species: 'dog',
        gender: 'male',
        phase: 'memorial',
        birthDate: '2012',
        passingDate: '2024-08-30',
        theme: 'forest',
      },
      mainPicture: samplePicture('buddy-butterfly', 800, 900),
    },
    'sample-clementine': {
      pet: {
        name: t({ message: 'Clementine', context: 'sample pet' }),
        species: 'rabbit',
        gender: 'female',
        phase: 'living',
        birthDate: '2018-03',
        passingDate: null,
        theme: 'floral',
      },
      mainPicture: samplePicture('clementine-blossom', 800, 900),
    },
  };
}

export function samplePicture(name: string, width: number, height: number): MediaItem {
  return { id: name, path: `/art/sample/${name}.svg`, isDrawing: true, width, height, color: 'transparent' };
}
