import { ph, plural } from '@lingui/core/macro';
import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import type { Theme } from '~/features/memorials/themes';
import { palettes } from '~/lib/palettes';
import { truncate } from '~/lib/text';
import type { FilmContent } from '../film-content';
import type { FilmFormat } from '../film-format';
import { filmDrawingName, mostCandlesDrawn } from './film-drawing-names';
import { emsOf, sizeOfName, textColumn } from './fit-text';
import { fitInside } from './picture-scene';
import type { Box, Paragraph, SceneLook } from './storyboard';

// The scenes that are words over one of our drawings.

const onDark = { bright: '#fff8ec', soft: '#ecdfd0' };

/** A tall film's words keep clear of its top and foot, where a phone's apps put their own controls. */
const spaces: Record<FilmFormat, Record<'title' | 'words' | 'names' | 'photo' | 'closing', Box>> = {
  tall: {
    title: box(80, 1190, 920, 540),
    words: box(100, 300, 880, 1180),
    names: box(70, 1070, 940, 660),
    photo: box(130, 330, 820, 940),
    closing: box(80, 1340, 920, 400),
  },
  wide: {
    title: box(70, 200, 740, 680),
    words: box(260, 130, 1400, 690),
    names: box(140, 700, 1640, 320),
    photo: box(460, 110, 1000, 620),
    closing: box(200, 780, 1520, 250),
  },
};

export function titleScene(pet: Pet, opening: string, format: FilmFormat): SceneLook {
  const space = spaces[format].title;
  return card('title', filmDrawingName('title', format, pet.theme, animalKindOf(pet.species)), space, [
    sans(opening, 54, onDark.soft),
    serif(pet.name, sizeOfName(pet.name, 170, space.width), onDark.bright),
    sans(lifeDates(pet) ?? '', format === 'tall' ? 52 : 46, onDark.soft, 12),
  ]);
}

export function wordsScene(text: string, signedBy: string, theme: Theme, format: FilmFormat): SceneLook {
  const { ink, accent } = palettes[theme];
  return card('words', filmDrawingName('words', format, theme), spaces[format].words, [
    serif(text, 74, ink),
    sans(signedBy, 56, accent, 44),
  ]);
}

export function candlesScene({ candles, pet, format }: FilmContent): SceneLook {
  const space = spaces[format].names;
  const drawing = filmDrawingName('candles', format, pet.theme, Math.min(candles.count, mostCandlesDrawn));
  const size = format === 'tall' ? 56 : 48;
  const names = candles.names.map(({ name }) => truncate(name, 32));
  return card('candles', drawing, space, [
    serif(
      plural(
        { count: candles.count },
        {
          one: `# candle for ${ph({ petName: pet.name })}`,
          other: `# candles for ${ph({ petName: pet.name })}`,
        },
      ),
      72,
      onDark.bright,
    ),
    ...inRows(names, space.width / size).map((row, at) => sans(row, size, onDark.soft, at === 0 ? 30 : 4)),
  ]);
}

/** The main photo like a print, over the landscape. With no photo it is a paw print against the light. */
export function closingScene(
  pet: Pet,
  photo: MediaItem | null,
  closing: string,
  format: FilmFormat,
  size = 72,
): SceneLook {
  const { ink, soft, scheme } = palettes[pet.theme];
  // A date under the last words would read as an epitaph.
  const dates = pet.phase === 'living' ? '' : (lifeDates(pet) ?? '');
  if (!photo)
    return card('closing', filmDrawingName('title', format, pet.theme, 'other'), spaces[format].title, [
      serif(closing, size, onDark.bright),
      sans(dates, 46, onDark.soft, 24),
    ]);
  const space = spaces[format].photo;
  const fitted = fitInside(photo, space);
  return {
    ...card('closing', filmDrawingName('closing', format, pet.theme), spaces[format].closing, [
      serif(closing, size, ink),
      sans(dates, 48, soft, 14),
    ]),
    picture: {
      item: photo,
      box: { ...fitted, top: space.top + space.height - fitted.height },
      border: { width: 16, color: scheme === 'dark' ? ink : '#ffffff' },
    },
  };
}

/** What stands for the film until it is played. */
export function posterScene(pet: Pet, photo: MediaItem | null, format: FilmFormat): SceneLook {
  if (!photo) return titleScene(pet, '', format);
  return closingScene(pet, photo, pet.name, format, sizeOfName(pet.name, 130, spaces[format].closing.width));
}

/** Names are joined into lines here, so that none is split between two. */
function inRows(names: string[], emsInRow: number): string[] {
  const rows: string[] = [];
  for (const name of names) {
    const longer = `${rows.at(-1) ?? ''} · ${name}`;
    if (rows.length > 0 && emsOf(longer) <= emsInRow) rows[rows.length - 1] = longer;
    else rows.push(name);
  }
  return rows;
}

function card(kind: SceneLook['kind'], drawing: string, space: Box, paragraphs: Paragraph[]): SceneLook {
  return { kind, backdrop: { drawing }, picture: null, drift: null, text: textColumn(space, paragraphs) };
}

function serif(text: string, size: number, color: string): Paragraph {
  return { text, font: 'serif', size, color, spaceAbove: 0 };
}

function sans(text: string, size: number, color: string, spaceAbove = 0): Paragraph {
  return { text, font: 'sans', size, color, spaceAbove };
}

function box(left: number, top: number, width: number, height: number): Box {
  return { left, top, width, height };
}
