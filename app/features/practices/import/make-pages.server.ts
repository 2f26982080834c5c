import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ph, plural, t } from '@lingui/core/macro';
import { z } from 'zod';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { lockAllowance } from '~/features/media/storage/storage-allowance.server';
import { isPartialDate } from '~/lib/dates/partial-date';
import { hour } from '~/lib/dates/time';
import { cleanLine } from '~/lib/text';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, tooManyRequests } from '~/platform/rate-limit.server';
import { preparePage, type PrepareResult } from '../desk/prepare-page.server';
import { findMadePages, fingerprintOf } from './fingerprints.server';
import { batchesAnHour, maxPagesAtOnce } from './limits';
import type { MadeReport } from './preview';
import { refusal, type Refusal } from './refusal';

const batchLimit = { name: 'practice-import-pages', allowed: batchesAnHour, within: hour };

const postedPet = z.object({
  row: z.int().positive(),
  name: z.string().max(1000).transform(cleanLine),
  petType: z.string().max(100),
  gender: z.string().max(100).default(''),
  passingDate: z.string().refine(isPartialDate),
  birthDate: z.string().refine((date) => date === '' || isPartialDate(date)),
  madeBefore: z.int().nonnegative(),
});

type PostedPet = z.infer<typeof postedPet>;

/** Makes a page for each row that was chosen in the preview. Each has its own transaction, so a retry makes the rest. */
export async function makePages(
  ctx: Platform,
  staff: StaffGrant,
  form: FormData,
): Promise<{ report: MadeReport } | Refusal> {
  const posted = form.getAll('pet');
  if (posted.length === 0) return refusal(t`Please choose at least one pet.`);
  if (posted.length > maxPagesAtOnce)
    return refusal(plural({ count: maxPagesAtOnce }, { other: 'Please choose up to # pets at a time.' }));
  const pets = posted.flatMap((value) => parsePet(value) ?? []);
  if (pets.length < posted.length)
    return refusal(t`We could not read that list. Please choose the file again.`);
  const limited = await recordAttempt(ctx.db, batchLimit, staff.practice.id);
  if (limited)
    return refusal(
      plural(
        { count: batchesAnHour },
        {
          other: `A practice can make pages from a file # times an hour. Please try again in ${ph({ wait: limited.wait })}.`,
        },
      ),
      tooManyRequests(limited),
    );

  const report: MadeReport = { made: 0, repeated: 0, refused: [] };
  const namesakes = new Map<string, number>();
  for (const pet of pets) {
    const fingerprint = fingerprintOf(staff.practice.id, pet.name, pet.passingDate);
    const earlier = namesakes.get(fingerprint) ?? 0;
    namesakes.set(fingerprint, earlier + 1);
    const result = await makeUnlessMade(ctx, staff, pet, fingerprint, pet.madeBefore + earlier);
    if (result?.outcome === 'prepared') report.made += 1;
    else if (result?.outcome === 'invalid')
      report.refused.push(
        t`Row ${{ row: pet.row }}: ${{ problems: Object.values(result.errors).join(' ') }}`,
      );
    else if (result?.outcome === 'full')
      report.refused.push(
        t`Row ${{ row: pet.row }}: The desk is full. Please delete pages that are no longer needed.`,
      );
    else report.repeated += 1;
    await nextTurn();
  }
  return { report };
}

/** Null if the pet has more pages than the person knew of: a second tap or a colleague got there first. */
function makeUnlessMade(
  ctx: Platform,
  staff: StaffGrant,
  { name, petType, gender, passingDate, birthDate }: PostedPet,
  fingerprint: string,
  known: number,
): Promise<PrepareResult | null> {
  return ctx.db.transaction().execute(async (db) => {
    await lockAllowance(db, staff.practice.id);
    const pages = (await findMadePages(db, [fingerprint])).get(fingerprint) ?? [];
    if (pages.length > known) return null;
    const fields = { petName: name, petType, gender, passingDate, birthDate, note: staff.practice.wording };
    return preparePage({ ...ctx, db }, staff, { key: randomUUID(), ...fields });
  });
}

function parsePet(value: FormDataEntryValue): PostedPet | undefined {
  try {
    return postedPet.parse(typeof value === 'string' ? JSON.parse(value) : null);
  } catch {
    return undefined;
  }
}
