import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import type { MediaItem } from '~/features/media/media-item';
import type { Memorial, Pet } from '~/features/memorials/memorial';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { formatDate } from '~/lib/dates/partial-date';
import type { Database } from '~/platform/database/database.server';
import type { PageFields } from '../page-fields';
import { asPractice, type WaitingPage } from '../waiting-page.server';

/** The fields as a form shows them, so that two ways of typing one date compare as equal. */
export function fieldsOfPage(pet: Pet & Pick<Memorial, 'language'>, note: string): Required<PageFields> {
  return {
    petName: pet.name,
    petType: petTypeLabel(pet.species),
    passingDate: pet.passingDate ? formatDate(pet.passingDate) : '',
    birthDate: pet.birthDate ? formatDate(pet.birthDate) : '',
    language: pet.language,
    note,
  };
}

export function photoOfPage(db: Database, page: WaitingPage): Promise<MediaItem | null> {
  return mainPhotoOf(db, asPractice(page, 'view'));
}
