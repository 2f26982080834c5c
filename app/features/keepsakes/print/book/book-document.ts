import { portraitSvg } from '~/features/artwork/portrait';
import type { MediaItem } from '~/features/media/media-item';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { formatLongDate } from '~/lib/dates/partial-date';
import { paperColors } from '../paper-colors';
import type { PrintDocument } from '../print-document';
import type { BookCodes, BookContent } from './book-content';
import { bookPassages } from './book-passages';
import { BookPictures } from './book-pictures';
import type { BookSize } from './book-sizes';
import { bookWords } from './book-words';
import { describeCover } from './cover-document';
import { describeLights } from './describe-lights';
import { describeMemory, describeRecording } from './describe-memories';
import { chaptersOf } from './layout/chapters';
import { photoPages, type PhotoPage } from './layout/photo-pages';
import book from './templates/book.typ?raw';
import cover from './templates/cover.typ?raw';
import life from './templates/life.typ?raw';
import lights from './templates/lights.typ?raw';
import photos from './templates/photos.typ?raw';
import style from './templates/style.typ?raw';
import wall from './templates/wall.typ?raw';

export interface BookOptions {
  size: BookSize;
  coverPhoto: MediaItem | null;
  codes: BookCodes | null;
}

const sources = {
  'main.typ': book,
  'cover.typ': cover,
  'life.typ': life,
  'lights.typ': lights,
  'photos.typ': photos,
  'style.typ': style,
  'wall.typ': wall,
};

/** A size with bleed is for a print shop, which takes the cover as a file of its own. */
export function bookDocument(content: BookContent, { size, coverPhoto, codes }: BookOptions): PrintDocument {
  const { pet, homecoming, thanks } = content;
  const pictures = new BookPictures();
  const describing = { pictures, codes, measure: size.measure };
  const portrait = portraitSvg(animalKindOf(pet.species), pet.theme);
  const data = {
    size,
    colors: paperColors(pet.theme),
    words: bookWords(pet),
    cover: size.bleed > 0 ? null : describeCover(pet, coverPhoto, size, pictures),
    name: pet.name,
    dates: lifeDates(pet),
    vignette: pictures.drawing(portrait, { width: 160, height: 160 }),
    tribute: pet.tribute,
    story: content.story.split(/\n\s*\n/).filter(Boolean),
    details: content.details,
    events: content.events.map(({ label, title, date }) => ({ label, title, date: formatLongDate(date) })),
    photoPages: photoPages(chaptersOf(content.photos, { ...pet, homecoming }), size).map((page) =>
      describePhotoPage(page, pictures),
    ),
    recordings: content.recordings.flatMap((item) => describeRecording(item, describing) ?? []),
    memories: content.memories.flatMap((memory) => describeMemory(memory, describing) ?? []),
    thanks: thanks && { name: thanks.name, text: thanks.text },
    lights: describeLights(content, describing),
    code: codes?.page ?? null,
    // The address has the word "memorial" in it.
    printsAddress: pet.phase === 'memorial',
  };
  return { sources, data, pictures: pictures.all, passages: bookPassages(content) };
}

function describePhotoPage({ arrangement, opens, photos }: PhotoPage, pictures: BookPictures): object {
  return {
    isFull: arrangement === 'full',
    chapter: opens && { title: opens.title, years: opens.years },
    photos: photos.map(({ photo, box, crop, caption, captionStyle }) => ({
      ...box,
      ...pictures.photo(photo, box, crop),
      caption: {
        ...caption,
        style: captionStyle,
        text: photo.caption ?? '',
        date: photo.dated ? formatLongDate(photo.dated) : '',
      },
    })),
  };
}
