import type { Pet, Phase } from '~/features/memorials/memorial';

export type ShareLinks = Record<'facebook' | 'twitter' | 'linkedIn' | 'whatsApp' | 'email', string>;

/** What the Instagram choice offers: the tall film's video, or else the page on which an owner makes it. */
export type FilmToShare = { url: string; fileName: string; isPublic: boolean } | { makePath: string };

const wording: Record<Phase, Record<'message' | 'email', (name: string) => string>> = {
  living: {
    message: (name) => `With love for ${name}`,
    email: (name) => `Here is a page all about ${name}:`,
  },
  memorial: {
    message: (name) => `In loving memory of ${name}`,
    email: (name) => `Here is a page in memory of ${name}:`,
  },
};

export function shareMessage({ name, phase }: Pick<Pet, 'name' | 'phase'>): string {
  return wording[phase].message(name);
}

export function shareLinks(pet: Pick<Pet, 'name' | 'phase'>, url: string): ShareLinks {
  const link = encodeURIComponent(url);
  const message = encodeURIComponent(shareMessage(pet));
  const body = encodeURIComponent(`${wording[pet.phase].email(pet.name)}\r\n\r\n${url}`);
  return {
    facebook: `https://www.facebook.com/sharer/sharer.php?u=${link}`,
    twitter: `https://twitter.com/intent/tweet?url=${link}&text=${message}`,
    linkedIn: `https://www.linkedin.com/sharing/share-offsite/?url=${link}`,
    whatsApp: `https://wa.me/?text=${message}%20${link}`,
    email: `mailto:?subject=${message}&body=${body}`,
  };
}
