import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { Database } from '~/platform/database/database.server';
import type { Paper } from './print-queue';

export function paperNamed(name: string): Paper | null {
  return name === 'a4' || name === 'letter' ? name : null;
}

/** What the practice last printed on. */
export async function readPaper(db: Database, { practice }: StaffGrant): Promise<Paper> {
  const row = await db
    .selectFrom('practices')
    .select('paper')
    .where('id', '=', practice.id)
    .executeTakeFirst();
  return row?.paper ?? 'letter';
}

export async function rememberPaper(db: Database, { practice }: StaffGrant, paper: Paper): Promise<void> {
  await db.updateTable('practices').set({ paper }).where('id', '=', practice.id).execute();
}
