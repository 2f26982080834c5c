import { ph, plural, t } from '@lingui/core/macro';
import type { PrintView } from '../printed-keepsake';

/** The label under a page's picture, and its alternative text. */
export function describePage(
  { keepsake, content, preview }: PrintView,
  index: number,
): { label: string; alt: string } {
  const { name: petName } = content.pet;
  if (keepsake === 'frame')
    return {
      label: t({ message: 'To frame', comment: 'Under a print that is meant to be framed' }),
      alt: t`A picture of ${petName} above the name, in a fine border`,
    };
  if (keepsake === 'card')
    return index === 0
      ? {
          label: t`Outside: the back and the front`,
          alt: t`The outside of the card, with a picture of ${petName} on the front`,
        }
      : {
          label: t({ message: 'Inside', comment: 'Of a folded card' }),
          alt: t`The inside of the card, with a paw print and the place for your message`,
        };

  const { photoCount = 0, captions = [] } = preview.pages[index] ?? {};
  const [number, total] = [index + 1, preview.pages.length];
  const label = String(number);
  if (photoCount === 0) return { label, alt: t`Page ${number} of ${total}` };
  if (captions.length === 0)
    return {
      label,
      alt: plural(
        { count: photoCount },
        {
          one: `Page ${number} of ${total}, with # photo`,
          other: `Page ${number} of ${total}, with # photos`,
        },
      ),
    };
  return {
    label,
    alt: plural(
      { count: photoCount },
      {
        one: `Page ${number} of ${total}, with # photo: ${ph({ captions: captions.join('; ') })}`,
        other: `Page ${number} of ${total}, with # photos: ${ph({ captions: captions.join('; ') })}`,
      },
    ),
  };
}

export function describeCover({ content }: PrintView): string {
  return t`The cover of ${{ petName: content.pet.name }}’s book`;
}
