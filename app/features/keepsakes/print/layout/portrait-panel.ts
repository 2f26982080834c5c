import type { Pet } from '~/features/memorials/memorial';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { box, centered, fontSizeToFit, portraitBlock } from './blocks';
import { ornament } from './ornament';
import type { Block, Box, Colors, ImageSource } from './sheet';

export interface PortraitSubject {
  pet: Pet;
  source: ImageSource;
  colors: Colors;
}

interface Panel {
  width: number;
  height: number;
  greeting: string;
  foot?: { block: Block; height: number };
}

/** The image, name and dates inside a fine border: a card's front, a framed photo and a book's cover. */
export function portraitPanel(
  { pet, source, colors }: PortraitSubject,
  { width, height, greeting, foot }: Panel,
): Box {
  const scale = width / 340;
  const padding = 22 * scale;
  const inner = width - 2 * padding - 8;
  const nameHeight = 48 * scale;
  const pictureHeight = height - 2 * padding - nameHeight - 98 * scale - (foot?.height ?? 0);
  const dates = lifeDates(pet);
  const inset = { width: width - 8, height: height - 8, padding };
  const middle = { alignItems: 'center', justifyContent: 'center' } as const;

  return box({ width, height, borderWidth: 0.9, borderColor: colors.accent, ...middle }, [
    box({ ...inset, borderWidth: 0.4, borderColor: colors.accent, ...middle }, [
      portraitBlock(source, 'photo' in source ? inner : inner * 0.85, pictureHeight),
      centered(greeting, 10.5 * scale, { color: 'soft', marginTop: 18 * scale }),
      centered(pet.name, fontSizeToFit(pet.name, 34 * scale, inner, nameHeight, 1.3), {
        color: 'accent',
        leading: 1.3,
      }),
      dates !== null && centered(dates, 10 * scale, { color: 'soft', marginTop: 3 * scale }),
      box({ marginTop: 12 * scale }, [ornament(colors.accent, 104 * scale)]),
      foot?.block ?? null,
    ]),
  ]);
}
