import { t } from '@lingui/core/macro';
import type { IconName } from '~/ui/icon';

export function deskSteps(): { title: string; text: string }[] {
  return [
    {
      title: t`Fill in one short form`,
      text: t`The pet’s name, kind and date, and a photo if you have one. The note starts from your usual wording.`,
    },
    {
      title: t`Let the team sign`,
      text: t`Each colleague who knew them can add a line of their own.`,
    },
    {
      title: t`Print the card`,
      text: t`The day’s cards come as one PDF. Mail each one, or send it home with the ashes.`,
    },
  ];
}

export function familyReceives(): { icon: IconName; title: string; text: string }[] {
  return [
    {
      icon: 'mail',
      title: t`A card from your team`,
      text: t`It carries your note and your names, with a code to scan or type. It works for a year, so they can wait until they are ready.`,
    },
    {
      icon: 'heart',
      title: t`A page, already begun`,
      text: t`They see their pet and your words. One tap makes the page theirs, with no account. They can also say no.`,
    },
    {
      icon: 'lock',
      title: t`The rest is up to them`,
      text: t`The page starts private. They can add photos and stories and invite family, or simply keep it.`,
    },
  ];
}

export function whatIsKept(): { title: string; points: string[] }[] {
  return [
    {
      title: t`Before a family accepts`,
      points: [
        t`The page is private. Your staff can open it, and whoever has the card can see the pet and your words.`,
        t`We keep what your staff enter. The form does not ask for a family’s name or address, and we send them nothing.`,
        t`A page that no one accepts is erased after a year, with at least 30 days’ notice at your desk.`,
      ],
    },
    {
      title: t`After they accept`,
      points: [
        t`The page is theirs, and your staff’s access ends.`,
        t`For a year, your desk lists the pet’s name and that the page was accepted. It does not show who accepted, or what they add.`,
        t`They may choose to name you on the page, and to have their pet on your wall of remembrance. Both are off until they do.`,
      ],
    },
  ];
}
