import type { Phase } from '~/features/memorials/memorial';
import { plural } from '~/lib/text';

interface AlbumWording {
  back: string;
  record: string;
  removal: string;
  alreadyAdded: (names: string, count: number) => string;
  alreadyAddedFromZip: (count: number) => string;
  notOnWall: string;
  zipOnWall: (zip: string) => string;
  veil: Record<'button' | 'done' | 'badge' | 'note' | 'notMainPhoto', string> & {
    isOn: (noun: string) => string;
  };
}

/** A living pet's veil says nothing of the last days. */
export const albumWording: Record<Phase, AlbumWording> = {
  living: {
    back: 'Back to the page',
    record: 'Record a sound or your voice',
    removal: 'It will be deleted from the page, along with its original.',
    alreadyAdded: (names, count) =>
      count === 1 ? `${names} is already on this page.` : `${names} are already on this page.`,
    alreadyAddedFromZip: (count) => `${plural(count, 'file was', 'files were')} already on this page.`,
    notOnWall: 'Only the photos of a story that visitors can read can go in the album.',
    zipOnWall: (zip) =>
      `${zip} is a zip or a document, which a story cannot hold. Please open it on your device, and choose the photos or the recording themselves.`,
    veil: {
      button: 'Put a veil on it',
      done: 'It stays veiled until tapped.',
      badge: 'Veiled',
      note: 'Veiled',
      notMainPhoto: 'A veiled photo cannot be the main photo. Remove its veil in the album first.',
      isOn: (noun) =>
        `This ${noun} stays veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline.`,
    },
  },
  memorial: {
    back: 'Back to the memorial',
    record: 'Record a spoken memory',
    removal: 'It will be deleted from the memorial, along with its original.',
    alreadyAdded: (names, count) =>
      count === 1 ? `${names} is already in this memorial.` : `${names} are already in this memorial.`,
    alreadyAddedFromZip: (count) => `${plural(count, 'file was', 'files were')} already in this memorial.`,
    notOnWall: 'Only the photos of a memory that visitors can read can go in the album.',
    zipOnWall: (zip) =>
      `${zip} is a zip or a document, which a memory cannot hold. Please open it on your device, and choose the photos or the recording themselves.`,
    veil: {
      button: 'Mark as from the last days',
      done: 'Marked as from the last days. It stays veiled until tapped.',
      badge: 'Last days',
      note: 'From the last days',
      notMainPhoto:
        'A photo from the last days cannot be the main photo. Remove its veil in the album first.',
      isOn: (noun) =>
        `This ${noun} is from the last days. It stays veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline.`,
    },
  },
};
