import type { Database } from '~/platform/database/database.server';

export interface SignedLine {
  id: string;
  name: string;
  text: string;
}

/** In the order that they were signed. */
export function readHandoverLines(db: Database, handoverId: string): Promise<SignedLine[]> {
  return db
    .selectFrom('handover_lines')
    .select(['id', 'name', 'text'])
    .where('handover_id', '=', handoverId)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}
