import { firstNameOf } from '~/features/memorials/creator.server';
import { truncate } from '~/lib/text';
import type { Mail } from '~/platform/mail/mailer.server';
import { coOwnerLinkDays, type InvitationKind } from './invitation';

interface Details {
  to: string;
  kind: InvitationKind;
  link: string;
  petName: string;
  from: string;
}

/** Contains no message written by the sender, so it cannot be used for spam. */
export function invitationMail({ to, kind, link, petName, from }: Details): Mail {
  const pet = preventAutolink(petName);
  const sender = preventAutolink(firstNameOf(from)) || 'Someone';
  const [subject, invitation] = {
    family: [
      `In memory of ${pet}`,
      'would like you to see it. You can light a candle or share a memory, with no account.',
    ],
    'co-owner': [
      `Help look after the memorial for ${pet}`,
      `would like you to look after it with them. This link works once, within ${coOwnerLinkDays} days.`,
    ],
    helper: [
      `A favor, in memory of ${pet}`,
      'asks if you would read the memories that visitors leave, and approve the kind ones. You need no account.',
    ],
  }[kind] as [string, string];

  const text = [
    `${sender} has made a memorial page for ${pet}, and ${invitation}`,
    link,
    'If this was not meant for you, you can ignore it. You have not been signed up for anything.',
  ].join('\n\n');
  return { to, subject, text };
}

/** Mail clients turn anything that looks like a URL or an email address into a link. */
function preventAutolink(name: string): string {
  return truncate(name.replace(/[:/@]|[.。．](?=\S)/g, ' '), 40);
}
