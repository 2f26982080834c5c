import { select, t } from '@lingui/core/macro';
import type { Pet } from '~/features/memorials/memorial';

export type ShareLinks = Record<'facebook' | 'twitter' | 'linkedIn' | 'whatsApp' | 'email', string>;

/** What the Instagram choice offers: the tall film's video, or else the page on which an owner makes it. */
export type FilmToShare = { url: string; fileName: string; isPublic: boolean } | { makePath: string };

type SharedPet = Pick<Pet, 'name' | 'gender' | 'phase'>;

export function shareMessage({ name: petName, gender, phase }: SharedPet): string {
  return phase === 'living'
    ? select(gender, { other: `With love for ${petName}` })
    : select(gender, { other: `In loving memory of ${petName}` });
}

function emailOpening({ name: petName, phase }: SharedPet): string {
  return phase === 'living'
    ? t`Here is a page all about ${petName}:`
    : t`Here is a page in memory of ${petName}:`;
}

export function shareLinks(pet: SharedPet, url: string): ShareLinks {
  const link = encodeURIComponent(url);
  const message = encodeURIComponent(shareMessage(pet));
  const body = encodeURIComponent(`${emailOpening(pet)}\r\n\r\n${url}`);
  return {
    facebook: `https://www.facebook.com/sharer/sharer.php?u=${link}`,
    twitter: `https://twitter.com/intent/tweet?url=${link}&text=${message}`,
    linkedIn: `https://www.linkedin.com/sharing/share-offsite/?url=${link}`,
    whatsApp: `https://wa.me/?text=${message}%20${link}`,
    email: `mailto:?subject=${message}&body=${body}`,
  };
}
