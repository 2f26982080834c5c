import { plural } from '~/lib/text';
import type { PrintView } from '../printed-keepsake';

/** The label under a page's picture, and its alternative text. */
export function describePage(
  { keepsake, content, preview }: PrintView,
  index: number,
): { label: string; alt: string } {
  const { name } = content.pet;
  if (keepsake === 'frame')
    return { label: 'To frame', alt: `A picture of ${name} above the name, in a fine border` };
  if (keepsake === 'card')
    return index === 0
      ? {
          label: 'Outside: the back and the front',
          alt: `The outside of the card, with a picture of ${name} on the front`,
        }
      : { label: 'Inside', alt: 'The inside of the card, with a paw print and the place for your message' };

  const { photoCount = 0, captions = [] } = preview.pages[index] ?? {};
  const [number, count, photos] = [index + 1, preview.pages.length, plural(photoCount, 'photo')];
  const label = String(number);
  if (photoCount === 0) return { label, alt: `Page ${number} of ${count}` };
  if (captions.length === 0) return { label, alt: `Page ${number} of ${count}, with ${photos}` };
  return { label, alt: `Page ${number} of ${count}, with ${photos}: ${captions.join('; ')}` };
}

export function describeCover({ content }: PrintView): string {
  return `The cover of ${content.pet.name}’s book`;
}
