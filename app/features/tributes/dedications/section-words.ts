import type { Pet } from '~/features/memorials/memorial';
import type { OfferingCounts } from '../candles-and-flowers/offering';

/** `link` is the section's name among the links to sections, and `list` names the list of everyone's. */
export function offeringsSectionWords(
  { name, phase }: Pick<Pet, 'name' | 'phase'>,
  { love }: OfferingCounts,
): Record<'link' | 'title' | 'list', string> {
  if (phase === 'living') return { link: 'Love', title: `Love for ${name}`, list: 'Everyone’s love' };
  return {
    link: 'Lights',
    title: `Lights for ${name}`,
    list: love ? 'Everyone’s candles, flowers and love' : 'Everyone’s candles and flowers',
  };
}
