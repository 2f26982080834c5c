import { t } from '@lingui/core/macro';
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

const headings: Record<Phase, (petName: string) => string> = {
  living: (petName) => t`With love for ${petName}`,
  memorial: (petName) => t`In loving memory of ${petName}`,
};

/** Nothing that the sender wrote can become a link: the note was checked, and the names are taken apart. */
export function invitationMail({ to, kind, link, memorial, from, note, isMaker }: Details): Mail {
  const petName = preventAutolink(memorial.name);
  const personName = preventAutolink(firstNameOf(from));
  const { subject, opening, request, button } = invitationWords[memorial.phase]({
    petName,
    personName,
    isMaker,
  })[kind];
  const hasPassword = kind !== 'co-owner' && memorial.privacy === 'unlisted' && memorial.hasPassword;
  return {
    to,
    subject,
    heading: headings[memorial.phase](petName),
    theme: memorial.theme,
    hasCandle: memorial.phase === 'memorial',
    body: [
      opening,
      ...(note
        ? [
            {
              quote: note,
              by:
                personName ||
                t({ message: `${petName}’s family`, comment: 'Signs a note from someone who gave no name' }),
            },
          ]
        : []),
      request,
      { button, url: link },
      ...(hasPassword
        ? [
            {
              smallPrint: personName
                ? t`The page has a password, which ${personName} can tell you.`
                : t`The page has a password, which ${petName}’s family can tell you.`,
            },
          ]
        : []),
      {
        smallPrint: t`If this was not meant for you, you can ignore it. You have not been signed up for anything.`,
      },
    ],
  };
}
