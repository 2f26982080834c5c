import { t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';

interface CardWording extends Record<
  'privateOffer' | 'sharedOffer' | 'free' | 'scan' | 'visit' | 'turnOver' | 'from',
  string
> {
  headings: Record<Phase, (petName: string) => string>;
  lastDay: (date: string) => string;
}

export function cardWording(): CardWording {
  return {
    headings: {
      living: (petName) => t`A page for ${petName}`,
      memorial: (petName) => t`A place to remember ${petName}`,
    },
    privateOffer: t`A private page has been made for you.\nIt is yours whenever you are ready.`,
    sharedOffer: t`A page has been made for you.\nIt is yours whenever you are ready.`,
    free: t`It is free, and needs no account.`,
    scan: t`Point your phone’s camera here`,
    visit: t({ message: 'Or go to this address and type the code', comment: 'Printed above a web address' }),
    lastDay: (date) => t`This card works only once, until ${date}.`,
    turnOver: t`A page has been made for you. Please see the back.`,
    from: t({ message: 'From', context: 'sender', comment: 'On a card, above the name of who gives it' }),
  };
}
