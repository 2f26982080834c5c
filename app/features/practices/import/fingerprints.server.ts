import { sql } from 'kysely';
import { day, timestamp } from '~/lib/dates/time';
import { searchKey } from '~/lib/text/search-key';
import { sha256 } from '~/lib/token.server';
import { ageCutoff } from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';
import { deleteInBatches } from '~/platform/database/delete-in-batches.server';

// A fingerprint says that a practice once made a page for this name and date. It outlasts the page, so that next
// month's export does not offer a pet whose page was accepted or erased.

const keptFor = 3 * 365 * day;

export interface MadePage {
  petType: string;
  madeAt: string;
}

/** The kind is left out, since the form and a file often differ on it. */
export function fingerprintOf(practiceId: string, name: string, passingDate: string): string {
  return sha256(JSON.stringify([practiceId, searchKey(name), passingDate]));
}

export async function recordFingerprint(
  transaction: Database,
  practiceId: string,
  handoverId: string,
  { name, species, passingDate }: { name: string; species: string; passingDate: string | null },
): Promise<void> {
  await transaction
    .insertInto('practice_fingerprints')
    .values({
      fingerprint: fingerprintOf(practiceId, name, passingDate ?? ''),
      handover_id: handoverId,
      practice_id: practiceId,
      pet_type: species,
      created_at: timestamp(),
    })
    .onConflict((conflict) =>
      conflict.columns(['fingerprint', 'handover_id']).doUpdateSet({ pet_type: species }),
    )
    .execute();
}

export async function findMadePages(db: Database, fingerprints: string[]): Promise<Map<string, MadePage[]>> {
  const made = new Map<string, MadePage[]>();
  if (fingerprints.length === 0) return made;
  const rows = await db
    .selectFrom('practice_fingerprints')
    .select(['fingerprint', 'pet_type as petType', 'created_at as madeAt'])
    .where('fingerprint', 'in', fingerprints)
    .execute();
  for (const { fingerprint, ...page } of rows)
    made.set(fingerprint, [...(made.get(fingerprint) ?? []), page]);
  return made;
}

export async function clearOldFingerprints(db: Database, stopping: AbortSignal): Promise<void> {
  const isOld = sql<boolean>`created_at < ${await ageCutoff(db, keptFor)}`;
  await deleteInBatches(db, 'practice_fingerprints', ['fingerprint', 'handover_id'], isOld, stopping);
}
