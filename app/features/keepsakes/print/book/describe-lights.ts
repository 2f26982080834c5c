import { plural, t } from '@lingui/core/macro';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { lightsPictureSvg, lovePictureSvg, offeringIcons } from './book-art';
import type { BookContent } from './book-content';
import type { Describing } from './describe-memories';

function titles(): Record<'lights' | 'love' | 'both', string> {
  return { lights: t`Candles and flowers`, love: t`Sent with love`, both: t`Candles, flowers and love` };
}

/** What `lights` in `lights.typ` takes. Null if nothing was left. A living pet's content has only love. */
export function describeLights(
  { pet, counts, dedications }: BookContent,
  { pictures, measure }: Describing,
): object | null {
  const { candles, flowers, love = 0 } = counts;
  if (candles + flowers + love + dedications.length === 0) return null;
  const hasLights = candles + flowers > 0 || dedications.some(({ offering }) => offering !== 'love');
  const totals = [
    candles && plural({ count: candles }, { one: `# candle`, other: `# candles` }),
    flowers && plural({ count: flowers }, { one: `# flower`, other: `# flowers` }),
    love && plural({ count: love }, { one: `# heart`, other: `# hearts` }),
  ];
  const svg = hasLights
    ? lightsPictureSvg(pet.theme, counts)
    : lovePictureSvg(pet.theme, animalKindOf(pet.species), love);
  return {
    title: titles()[hasLights ? (love > 0 ? 'both' : 'lights') : 'love'],
    picture: pictures.drawing(svg, {
      width: measure,
      height: (measure * 560) / 1100,
    }),
    totals: totals.filter(Boolean).join(' · '),
    icons: offeringIcons,
    dedications: dedications.map(({ name, text, offering }) => ({ name, text, offering })),
  };
}
