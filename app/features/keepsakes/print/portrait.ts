import { portraitSvg } from '~/features/artwork/portrait';
import { cropOf } from '~/features/media/framing/frame';
import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { paperLandscapeSvg } from './paper-landscape';
import type { PrintPicture } from './print-document';

/** What `portrait-panel` in `/parts.typ` takes. */
export interface Portrait {
  greeting: string;
  name: string;
  dates: string | null;
  file: string;
  landscape: string;
  /** Width over height. */
  ratio: number;
  /** A photo is whole, unless its owner has framed it for the arch at the top of the page. */
  shape: 'whole' | 'arch' | 'round';
}

/**
 * The data and the pictures for a portrait panel that is `width` points wide. A drawing stands in for a missing photo.
 * `filePrefix` tells apart the portraits in one document.
 */
export function portraitOf(
  pet: Pet,
  photo: MediaItem | null,
  greeting: string,
  width: number,
  filePrefix = '',
): { portrait: Portrait; pictures: PrintPicture[] } {
  const file = `${filePrefix}portrait.svg` as const;
  const landscape: PrintPicture = {
    file: `landscape-${pet.theme}.svg`,
    source: { svg: paperLandscapeSvg(pet.theme) },
    width,
  };
  const common = { greeting, name: pet.name, dates: lifeDates(pet), file, landscape: landscape.file };
  if (!photo) {
    const source = { svg: portraitSvg(animalKindOf(pet.species), pet.theme) };
    return {
      portrait: { ...common, ratio: 1, shape: 'round' },
      pictures: [{ file, source, width }, landscape],
    };
  }
  const crop = photo.frame && cropOf(photo, photo.frame);
  const ratio = (photo.width * (crop?.width ?? 1)) / (photo.height * (crop?.height ?? 1));
  return {
    portrait: { ...common, ratio, shape: crop ? 'arch' : 'whole' },
    pictures: [{ file, source: { photo }, width, crop }, landscape],
  };
}
