import { frameDocument } from './frame-document';
import type { PrintChoices } from './print-choices';
import type { PrintDocument } from './print-document';
import type { BookContent, PrintContent } from './printed-keepsake';
import template from './templates/plain-book.typ?raw';

/** The words and photos, one after another. It stands until the designed book in `book/` replaces it. */
export function plainBookDocument(
  content: PrintContent,
  book: BookContent,
  choices: PrintChoices,
): PrintDocument {
  const cover = frameDocument(content, choices);
  const photos = content.photos.map((photo) => ({
    file: `${photo.id}.svg` as const,
    source: { photo },
    width: 480,
  }));
  const passages = [
    { where: 'the tribute', text: content.pet.tribute },
    { where: 'the story', text: book.story },
    ...book.details.map(({ label, text }) => ({ where: label, text })),
    ...book.events.map(({ title }) => ({ where: 'the timeline', text: title })),
    ...book.memories.map(({ name, text }) => ({ where: `the memory from ${name}`, text })),
  ].filter(({ text }) => text);
  return {
    sources: { 'main.typ': template, 'frame.typ': cover.sources['main.typ'] },
    data: { ...cover.data, passages, photos: photos.map(({ file }) => file) },
    pictures: [...cover.pictures, ...photos],
    passages: [...cover.passages, ...passages],
  };
}
