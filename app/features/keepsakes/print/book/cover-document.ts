import { t } from '@lingui/core/macro';
import { landscapes } from '~/features/artwork/landscapes';
import { cropOf } from '~/features/media/framing/frame';
import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import type { PrintDocument } from '../print-document';
import { greetingFor, printWording } from '../print-wording';
import { coverHorizon, coverSvg } from './book-art';
import { BookPictures, type Shown } from './book-pictures';
import { bookSizes, pointsPerMillimeter, type BookSize } from './book-sizes';
import { ratioOf, sharpWidth } from './layout/photo-fit';
import cover from './templates/cover.typ?raw';
import coverSheet from './templates/cover-sheet.typ?raw';

/** What `front-cover` in `cover.typ` takes. */
export function describeCover(
  pet: Pet,
  photo: MediaItem | null,
  size: BookSize,
  pictures: BookPictures,
): object {
  const { silhouette, glint } = landscapes[pet.theme].inks;
  return {
    greeting: greetingFor(pet),
    name: pet.name,
    dates: lifeDates(pet),
    art: coverArt(pet, !photo, size, pictures),
    photo: photo && coverPhoto(photo, size, pictures),
    arched: Boolean(photo?.frame),
    horizon: coverHorizon,
    ground: silhouette,
    glint,
  };
}

/** The front alone, on one page. It reads nothing, so it is cheap to show as a picture. */
export function frontCoverDocument(pet: Pet, photo: MediaItem | null, size: BookSize): PrintDocument {
  const pictures = new BookPictures();
  const front = describeCover(pet, photo, { ...size, bleed: 0 }, pictures);
  return coverSheetDocument(pet, { front, wrap: null }, pictures);
}

/** The square book's back, spine and front on one sheet, with bleed. `spine` is in millimeters. */
export function wrapCoverDocument(pet: Pet, photo: MediaItem | null, spine: number): PrintDocument {
  const size = bookSizes.square;
  const pictures = new BookPictures();
  const front = describeCover(pet, photo, size, pictures);
  const wrap = {
    art: coverArt(pet, photo !== null, size, pictures),
    words: printWording()[pet.phase].title(pet.name),
    spine: spine * pointsPerMillimeter,
    bleed: size.bleed,
  };
  return coverSheetDocument(pet, { front, wrap }, pictures);
}

function coverSheetDocument(pet: Pet, data: object, pictures: BookPictures): PrintDocument {
  return {
    sources: { 'main.typ': coverSheet, 'cover.typ': cover },
    data,
    pictures: pictures.all,
    passages: [
      {
        where: t({ message: 'the name', comment: 'Names the place of some words, in a list' }),
        text: pet.name,
      },
    ],
  };
}

function coverArt(
  pet: Pet,
  withAnimal: boolean,
  { width, height, bleed }: BookSize,
  pictures: BookPictures,
): Shown {
  const sheet = { width: width + 2 * bleed, height: height + 2 * bleed };
  return pictures.drawing(coverSvg(pet.theme, withAnimal ? animalKindOf(pet.species) : null, sheet), sheet);
}

/** Whole, unless its owner has framed it for the arch. A small one is shrunk, but only so far. */
function coverPhoto(photo: MediaItem, size: BookSize, pictures: BookPictures): Shown {
  const crop = photo.frame && cropOf(photo, photo.frame);
  const ratio = ratioOf(photo) * (crop ? ratioOf(crop) : 1);
  const largest = Math.min(size.width * 0.66, size.height * 0.54 * ratio);
  const width = Math.min(largest, Math.max(largest * 0.7, sharpWidth(photo, crop)));
  return pictures.photo(photo, { width, height: width / ratio }, crop);
}
