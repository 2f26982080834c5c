import { firstNameOf } from '~/features/accounts/account';
import type { Memorial, Phase } from '~/features/memorials/memorial';
import { preventAutolink, type Mail } from '~/platform/mail/mail';
import type { InvitationKind } from './invitation';
import { invitationWords } from './invitation-mail-words';

interface Details {
  to: string;
  kind: InvitationKind;
  link: string;
  memorial: Memorial;
  from: string;
  note: string;
  /** False for a co-owner. */
  isMaker: boolean;
}

const headings: Record<Phase, (pet: string) => string> = {
  living: (pet) => `With love for ${pet}`,
  memorial: (pet) => `In loving memory of ${pet}`,
};

/** Nothing that the sender wrote can become a link: the note was checked, and the names are taken apart. */
export function invitationMail({ to, kind, link, memorial, from, note, isMaker }: Details): Mail {
  const pet = preventAutolink(memorial.name);
  const sender = preventAutolink(firstNameOf(from)) || `${pet}’s family`;
  const { subject, opening, request, button } = invitationWords[memorial.phase]({ pet, sender, isMaker })[
    kind
  ];
  const hasPassword = kind !== 'co-owner' && memorial.privacy === 'unlisted' && memorial.hasPassword;
  return {
    to,
    subject,
    heading: headings[memorial.phase](pet),
    theme: memorial.theme,
    hasCandle: memorial.phase === 'memorial',
    body: [
      opening,
      ...(note ? [{ quote: note, by: sender }] : []),
      request,
      { button, url: link },
      ...(hasPassword ? [{ smallPrint: `The page has a password, which ${sender} can tell you.` }] : []),
      {
        smallPrint:
          'If this was not meant for you, you can ignore it. You have not been signed up for anything.',
      },
    ],
  };
}
