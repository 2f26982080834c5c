import { t } from '@lingui/core/macro';

import type { Site } from '~/lib/site';
import type { IconName } from '~/ui/icon';

export function steps(): { title: string; text: string }[] {
  return [
    {
      title: t`Enter pet details`,
      text: t`A name is enough. Add dates if you know them, even just the year.`,
    },
    { title: t`Upload photos`, text: t`Straight from your phone, as they are.` },
    {
      title: t`Write your tribute`,
      text: t`Type it or say it aloud. Gentle prompts help when words will not come.`,
    },
    { title: t`Choose a design`, text: t`Ten templates, each a quiet landscape of its own.` },
    { title: t`Share the page`, text: t`Send one link to everyone who loved them, or keep it to yourself.` },
  ];
}

export function features(): { icon: IconName; title: string; text: string }[] {
  return [
    {
      icon: 'heart',
      title: t`Completely free, and permanent`,
      text: t`No ads, no renewal fees and nothing to upgrade. A memorial is never deleted for being inactive.`,
    },
    {
      icon: 'photo',
      title: t`Room for a whole life`,
      text: t`Unlimited photos and videos, audio of a bark or a purr, and a timeline from the first day to the last. It all becomes a film to send and a book to print.`,
    },
    {
      icon: 'mail',
      title: t`Remember them together`,
      text: t`Invite family and friends. Guests light candles, leave flowers and add memories and tributes in words, photos or their own voice, on any device.`,
    },
    {
      icon: 'lock',
      title: t`As private as you like`,
      text: t`Public, link only, behind a password, or just for you. We remove the location from every photo that visitors see.`,
    },
  ];
}

function questions(): { question: string; answer: string; whenClosed?: string }[] {
  return [
    {
      question: t`Is it really free?`,
      answer: t`Yes. Every feature is free, with no ads and no renewal fees. There is no limit on the number of photos or videos, within the storage allowance that your album shows.`,
    },
    {
      question: t`Do I need an account?`,
      answer: t`No account is needed. Choose "Continue without an account" and we will give you a private link for coming back. Visitors never need one either.`,
      whenClosed: t`Yes, to make a memorial. This site is not taking new accounts or guests just now. Visitors never need an account.`,
    },
    {
      question: t`How long will the memorial stay online?`,
      answer: t`It is permanent. We do not delete memorials for being inactive, and there is nothing to renew. You can also download a copy that opens without this site, whatever becomes of it.`,
    },
    {
      question: t`Who can see it?`,
      answer: t`You decide. A public page can be found by anyone. An unlisted page opens only with its link, and can have a password. A private page opens only for you and any co-owner you invite. You can change this at any time.`,
    },
  ];
}

export function questionsFor(signUp: Site['signUp']): { question: string; answer: string }[] {
  return questions().map(({ question, answer, whenClosed = answer }) => ({
    question,
    answer: signUp === 'open' ? answer : whenClosed,
  }));
}
