import type { Grant } from '~/features/memorials/access/authorize.server';
import { petOf } from '~/features/memorials/memorial';
import { sha256 } from '~/lib/token.server';
import type { Platform } from '~/platform/platform.server';
import { defaultPhoto } from '../print/printable-photos.server';
import type { Pictured } from './keepsake-pictures';

export async function readPictured({ db }: Platform, grant: Grant<'edit'>): Promise<Pictured> {
  const pet = petOf(grant.memorial);
  const mainPhoto = await defaultPhoto(db, grant);
  const { language } = grant.memorial;
  return {
    pet,
    mainPhoto,
    language,
    version: sha256(JSON.stringify([pet, mainPhoto, language])).slice(0, 16),
  };
}
