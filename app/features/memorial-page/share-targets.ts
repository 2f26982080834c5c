export interface ShareDetails {
  url: string;
  petName: string;
}

/** What the Instagram choice offers: the tall film's video, or else the page on which an owner makes it. */
export type FilmToShare = { url: string; fileName: string; isPublic: boolean } | { makePath: string };

export function shareMessage(petName: string): string {
  return `In loving memory of ${petName}`;
}

export function shareLinks({
  url,
  petName,
}: ShareDetails): Record<'facebook' | 'twitter' | 'linkedIn' | 'whatsApp' | 'email', string> {
  const link = encodeURIComponent(url);
  const message = encodeURIComponent(shareMessage(petName));
  const body = encodeURIComponent(`Here is a page in memory of ${petName}:\r\n\r\n${url}`);
  return {
    facebook: `https://www.facebook.com/sharer/sharer.php?u=${link}`,
    twitter: `https://twitter.com/intent/tweet?url=${link}&text=${message}`,
    linkedIn: `https://www.linkedin.com/sharing/share-offsite/?url=${link}`,
    whatsApp: `https://wa.me/?text=${message}%20${link}`,
    email: `mailto:?subject=${message}&body=${body}`,
  };
}
