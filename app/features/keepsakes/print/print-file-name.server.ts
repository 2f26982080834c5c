import type { Pet } from '~/features/memorials/memorial';
import { urlFromName } from '~/features/memorials/urls/url-from-name.server';

/** Such as memorial-card-a4.pdf, or bella-card-a4.pdf for a living pet. */
export function printFileName({ name, phase }: Pet, ending: string): string {
  return `${phase === 'living' ? urlFromName(name) : 'memorial'}-${ending}`;
}
