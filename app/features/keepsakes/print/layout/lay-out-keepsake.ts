import { palettes } from '~/lib/palettes';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import type { Theme } from '~/features/memorials/themes';
import { papers, type PrintChoices } from '../print-choices';
import type { PrintContent, PrintedKeepsake } from '../printed-keepsake';
import { box, centered, qrCode } from './blocks';
import { bookSheets } from './book';
import { cardSheets } from './card';
import { portraitPanel, type PortraitSubject } from './portrait-panel';
import type { Colors, Layout } from './sheet';

export function layOutKeepsake(
  keepsake: PrintedKeepsake,
  content: PrintContent,
  choices: PrintChoices,
): Layout {
  const { pet, book } = content;
  const photo = content.photos.find(({ id }) => id === choices.photoId) ?? content.mainPhoto;
  const subject: PortraitSubject = {
    pet,
    source: photo ? { photo } : { animal: animalKindOf(pet.species), theme: pet.theme },
    colors: colorsOnPaper(pet.theme),
  };
  const common = { title: `Remembering ${pet.name}`, colors: subject.colors };
  const code = choices.withCode ? content.code : null;
  const { width, height } = papers[choices.paper];

  if (keepsake === 'card') {
    const page = { width: height, height: width, margin: 28 };
    return { ...common, ...page, sheets: cardSheets(subject, code, choices, page) };
  }

  const margin = book ? 64 : 44;
  // The height is one point less than the page allows, so that rounding cannot start another page.
  const space = { width: width - 2 * margin, height: height - 2 * margin - 1 };
  const page = { ...common, width, height, margin };
  if (book) return { ...page, sheets: bookSheets(subject, { ...content, book }, code, space) };

  const foot = code && {
    height: 100,
    block: box({ alignItems: 'center', marginTop: 10 }, [
      qrCode(code, 78),
      centered('Scan to visit the memorial', 8, { color: 'soft' }),
    ]),
  };
  const blocks = [
    portraitPanel(subject, { ...space, greeting: 'In loving memory of', foot: foot ?? undefined }),
  ];
  return { ...page, sheets: [{ label: 'To frame', blocks }] };
}

/** Paper is always white, so a dark theme's background colors are used for the text. */
function colorsOnPaper(theme: Theme): Colors {
  const { scheme, ink, soft, accent, paper, line, tint } = palettes[theme];
  return scheme === 'dark' ? { ink: paper, soft: line, accent: tint } : { ink, soft, accent };
}
