import { firstNameOf } from '~/features/accounts/account';
import type { Memorial } from '~/features/memorials/memorial';
import { preventAutolink, type Mail } from '~/platform/mail/mail';
import { coOwnerLinkDays, type InvitationKind } from './invitation';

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

/** Nothing that the sender wrote can become a link: the note was checked, and the names are taken apart. */
export function invitationMail({ to, kind, link, memorial, from, note, isMaker }: Details): Mail {
  const pet = preventAutolink(memorial.name);
  const sender = preventAutolink(firstNameOf(from)) || `${pet}’s family`;
  const { subject, opening, request, button } = {
    family: {
      subject: `${sender} asked for your memories of ${pet}`,
      opening: `${sender} ${isMaker ? 'has made' : 'helps look after'} a memorial page for ${pet}, and would like you to be part of it.`,
      request:
        'You can write a story, add photos, record your voice or send a video. Or just light a candle. You need no account.',
      button: `Remember ${pet}`,
    },
    'co-owner': {
      subject: `Help ${sender} look after the memorial for ${pet}`,
      opening: `${sender} has made a memorial page for ${pet}, and would like you to look after it with them.`,
      request: `You will be able to edit the page, add photos and approve memories. This link works once, within ${coOwnerLinkDays} days.`,
      button: 'See the invitation',
    },
    helper: {
      subject: `A favor for ${sender}, in memory of ${pet}`,
      opening: `${sender} has made a memorial page for ${pet}, and asks if you would help.`,
      request:
        'You would read the memories that visitors leave, and approve the kind ones. You need no account.',
      button: 'Read what is waiting',
    },
  }[kind];
  const hasPassword = kind !== 'co-owner' && memorial.privacy === 'unlisted' && memorial.hasPassword;
  return {
    to,
    subject,
    heading: `In loving memory of ${pet}`,
    theme: memorial.theme,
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
