import { plural, t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';

interface AlbumWording {
  back: string;
  record: string;
  removal: string;
  alreadyAdded: (fileNames: string, count: number) => string;
  alreadyAddedFromZip: (count: number) => string;
  notOnWall: string;
  zipOnWall: (zip: string) => string;
  veil: Record<'button' | 'done' | 'badge' | 'note' | 'notMainPhoto', string> & {
    isOn: Record<'photo' | 'video', string>;
  };
}

/** A living pet's veil says nothing of the last days. */
export function albumWording(phase: Phase): AlbumWording {
  return phase === 'living' ? livingWording() : memorialWording();
}

function livingWording(): AlbumWording {
  return {
    back: t`Back to the page`,
    record: t`Record a sound or your voice`,
    removal: t`It will be deleted from the page, along with its original.`,
    alreadyAdded: (fileNames, count) =>
      plural(count, {
        one: `${fileNames} is already on this page.`,
        other: `${fileNames} are already on this page.`,
      }),
    alreadyAddedFromZip: (count) =>
      plural(count, { one: `# file was already on this page.`, other: `# files were already on this page.` }),
    notOnWall: t`Only the photos of a story that visitors can read can go in the album.`,
    zipOnWall: (zip) =>
      t`${{ fileName: zip }} is a zip or a document, which a story cannot hold. Please open it on your device, and choose the photos or the recording themselves.`,
    veil: {
      button: t`Put a veil on it`,
      done: t`It stays veiled until tapped.`,
      badge: t({ message: 'Veiled', comment: 'Badge on a photo that is covered until tapped' }),
      note: t({ message: 'Veiled', comment: 'Badge on a photo that is covered until tapped' }),
      notMainPhoto: t`A veiled photo cannot be the main photo. Remove its veil in the album first.`,
      isOn: {
        photo: t`This photo stays veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline.`,
        video: t`This video stays veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline.`,
      },
    },
  };
}

function memorialWording(): AlbumWording {
  return {
    back: t`Back to the memorial`,
    record: t`Record a spoken memory`,
    removal: t`It will be deleted from the memorial, along with its original.`,
    alreadyAdded: (fileNames, count) =>
      plural(count, {
        one: `${fileNames} is already in this memorial.`,
        other: `${fileNames} are already in this memorial.`,
      }),
    alreadyAddedFromZip: (count) =>
      plural(count, {
        one: `# file was already in this memorial.`,
        other: `# files were already in this memorial.`,
      }),
    notOnWall: t`Only the photos of a memory that visitors can read can go in the album.`,
    zipOnWall: (zip) =>
      t`${{ fileName: zip }} is a zip or a document, which a memory cannot hold. Please open it on your device, and choose the photos or the recording themselves.`,
    veil: {
      button: t`Mark as from the last days`,
      done: t`Marked as from the last days. It stays veiled until tapped.`,
      badge: t({ message: 'Last days', comment: 'Badge on a photo from the end of the pet’s life' }),
      note: t`From the last days`,
      notMainPhoto: t`A photo from the last days cannot be the main photo. Remove its veil in the album first.`,
      isOn: {
        photo: t`This photo is from the last days. It stays veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline.`,
        video: t`This video is from the last days. It stays veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline.`,
      },
    },
  };
}
