import { t } from '@lingui/core/macro';
import type { Pet } from '~/features/memorials/memorial';
import type { OfferingCounts } from '../candles-and-flowers/offering';

/** `link` is the section's name among the links to sections, and `list` names the list of everyone's. */
export function offeringsSectionWords(
  { name, phase }: Pick<Pet, 'name' | 'phase'>,
  { love }: OfferingCounts,
): Record<'link' | 'title' | 'list', string> {
  if (phase === 'living')
    return {
      link: t({
        message: 'Love',
        context: 'hearts sent',
        comment: 'Noun, a link to the hearts that visitors sent',
      }),
      title: t`Love for ${{ petName: name }}`,
      list: t`Everyone’s love`,
    };
  return {
    link: t({ message: 'Lights', comment: 'A link to the candles and flowers that visitors left' }),
    title: t`Lights for ${{ petName: name }}`,
    list: love ? t`Everyone’s candles, flowers and love` : t`Everyone’s candles and flowers`,
  };
}
