import { t } from '@lingui/core/macro';
import { day } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Findings, Pet } from './file/reading';
import { findMadePages, fingerprintOf, type MadePage } from './fingerprints.server';
import { maxPagesAtOnce } from './limits';
import type { Offer, OfferedPet } from './preview';

/** Sets aside the pets that have a page, and casts doubt on those that may have one or are in the file twice. */
export async function offerPets(db: Database, practiceId: string, found: Findings): Promise<Offer> {
  const namesakes = new Map<string, Pet[]>();
  for (const pet of found.pets) {
    const fingerprint = fingerprintOf(practiceId, pet.name, pet.passingDate);
    namesakes.set(fingerprint, [...(namesakes.get(fingerprint) ?? []), pet]);
  }
  const madePages = await findMadePages(db, [...namesakes.keys()]);
  const unmade = [...namesakes].flatMap(([fingerprint, pets]) =>
    withoutPages(pets, madePages.get(fingerprint) ?? []),
  );
  const unmadeRows = new Set(unmade.map(({ row }) => row));
  const made = found.pets.filter(({ row }) => !unmadeRows.has(row));
  return {
    ...found,
    pets: await doubtNearMisses(db, practiceId, unmade.slice(0, maxPagesAtOnce)),
    morePets: found.morePets + Math.max(0, unmade.length - maxPagesAtOnce),
    made: made.slice(0, maxPagesAtOnce).map((pet) => ({
      ...pet,
      madeBefore: madePages.get(fingerprintOf(practiceId, pet.name, pet.passingDate))?.length ?? 0,
      doubts: [...pet.doubts, alreadyMade(pet)],
    })),
    madeCount: made.length,
  };
}

/** Of rows with one name and date, each page accounts for one: of its own kind if possible, or else of no known kind. */
function withoutPages(namesakes: Pet[], pages: MadePage[]): OfferedPet[] {
  const left = [...namesakes];
  const accountsFor = (fits: (pet: Pet) => boolean): boolean => {
    const at = left.findIndex(fits);
    if (at !== -1) left.splice(at, 1);
    return at !== -1;
  };
  const unmatched = pages.filter((page) => !accountsFor(({ petType }) => petType === page.petType));
  for (const page of unmatched) accountsFor(({ petType }) => isVague(petType) || isVague(page.petType));

  return left.map((pet, index) => {
    const doubt =
      pages.length > 0
        ? alreadyMade(pet)
        : index > 0 &&
          t`Row ${{ row: left[0]?.row ?? '' }} has the same name and date. Choose this only if it is another pet.`;
    return { ...pet, madeBefore: pages.length, doubts: doubt ? [...pet.doubts, doubt] : pet.doubts };
  });
}

function alreadyMade({ name }: Pet): string {
  return t`There is already a page for a ${{ petName: name }} with this date. Choose this only if it is another pet.`;
}

function isVague(petType: string): boolean {
  return petType === '' || petType === 'other';
}

/** Someone at the form may have been a day or two out, or have given a vaguer date. Or day and month were swapped last time. */
async function doubtNearMisses(db: Database, practiceId: string, pets: OfferedPet[]): Promise<OfferedPet[]> {
  const near = pets.map(({ name, passingDate }) =>
    datesNear(passingDate).map((date) => fingerprintOf(practiceId, name, date)),
  );
  const madePages = await findMadePages(db, near.flat());
  return pets.map((pet, index) => {
    const pages = near[index]?.flatMap((fingerprint) => madePages.get(fingerprint) ?? []) ?? [];
    const couldBeIt = ({ petType, madeAt }: MadePage): boolean =>
      Date.parse(madeAt) > Date.parse(pet.passingDate) - 3 * day &&
      (petType === pet.petType || isVague(petType) || isVague(pet.petType));
    if (pet.madeBefore > 0 || !pages.some(couldBeIt)) return pet;
    const doubt = t`There is already a page for a ${{ petName: pet.name }} with a similar date, or none. Choose this only if it is another pet.`;
    return { ...pet, doubts: [...pet.doubts, doubt] };
  });
}

function datesNear(date: string): string[] {
  const days = [-2, -1, 1, 2].map((offset) =>
    new Date(Date.parse(date) + offset * day).toISOString().slice(0, 10),
  );
  const swapped = date.replace(/-(\d\d)-(\d\d)$/, '-$2-$1');
  return [...days, swapped, date.slice(0, 7), date.slice(0, 4), ''];
}
