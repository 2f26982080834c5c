import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { plural } from '~/lib/text';
import { lightsPictureSvg, lovePictureSvg, offeringIcons } from './book-art';
import type { BookContent } from './book-content';
import type { Describing } from './describe-memories';

const titles = { lights: 'Candles and flowers', love: 'Sent with love', both: 'Candles, flowers and love' };

/** What `lights` in `lights.typ` takes. Null if nothing was left. A living pet's content has only love. */
export function describeLights(
  { pet, counts, dedications }: BookContent,
  { pictures, measure }: Describing,
): object | null {
  const { candles, flowers, love = 0 } = counts;
  if (candles + flowers + love + dedications.length === 0) return null;
  const hasLights = candles + flowers > 0 || dedications.some(({ offering }) => offering !== 'love');
  const totals = [
    candles && plural(candles, 'candle'),
    flowers && plural(flowers, 'flower'),
    love && plural(love, 'heart'),
  ];
  const svg = hasLights
    ? lightsPictureSvg(pet.theme, counts)
    : lovePictureSvg(pet.theme, animalKindOf(pet.species), love);
  return {
    title: titles[hasLights ? (love > 0 ? 'both' : 'lights') : 'love'],
    picture: pictures.drawing(svg, {
      width: measure,
      height: (measure * 560) / 1100,
    }),
    totals: totals.filter(Boolean).join(' · '),
    icons: offeringIcons,
    dedications: dedications.map(({ name, text, offering }) => ({ name, text, offering })),
  };
}
