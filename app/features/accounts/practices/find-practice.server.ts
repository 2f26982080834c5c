import { href } from 'react-router';
import type { Database } from '~/platform/database/database.server';
import type { Practice } from './practice';

/** A practice has the id of the account that holds its pages, so this also tells whether an owner is one. */
export async function findPractice(db: Database, id: string): Promise<Practice | null> {
  const row = await db
    .selectFrom('practices')
    .leftJoin('practice_logos as logo', 'logo.practice_id', 'practices.id')
    .selectAll('practices')
    .select(['logo.sha256', 'logo.width', 'logo.height'])
    .where('practices.id', '=', id)
    .executeTakeFirst();
  if (!row) return null;
  const { sha256, width, height } = row;
  const logoUrl = href('/practice/:practiceId/logo', { practiceId: id });
  return {
    id,
    name: row.name,
    contact: row.contact,
    wording: row.wording,
    isVerified: row.verified_at !== null,
    logo: sha256 && width && height ? { url: `${logoUrl}?v=${sha256.slice(0, 12)}`, width, height } : null,
    status: row.suspended_at ? 'suspended' : row.awaits_approval ? 'awaiting-approval' : 'active',
    suspensionReason: row.suspension_reason,
    hasWall: row.has_wall === 1,
  };
}
