import { howToAppeal } from '~/features/accounts/suspension/suspension.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import { ownedOrCoOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { excerpt } from '~/lib/text/excerpt';
import type { Platform } from '~/platform/platform.server';
import { nounFor, type TargetNoun } from './moderation-target';

export interface OwnTakedowns {
  entries: {
    id: string;
    noun: TargetNoun;
    /** A file's name, by which its owner knows it. */
    filename: string | null;
    /** Which memory it is, while it exists. */
    memory: { name: string; writtenAt: string; opening: string } | null;
    /** Its writer, or an owner, has erased it since. */
    isErased: boolean;
    memorialId: string;
    petName: string;
    phase: Phase;
    isOwner: boolean;
    reason: string;
    time: string;
  }[];
  appeal: string;
}

/** What was taken down from the memorials that an account owns or co-owns. */
export async function listOwnTakedowns(platform: Platform, accountId: string): Promise<OwnTakedowns> {
  const rows = await ownedOrCoOwnedMemorials(platform.db, accountId)
    .innerJoin('takedowns', 'takedowns.memorial_id', 'memorials.id')
    .leftJoin('media', 'media.id', 'takedowns.target_id')
    .leftJoin('memories', 'memories.id', 'takedowns.target_id')
    .select(['memories.name as writer', 'memories.text', 'memories.created_at as writtenAt'])
    .select(['takedowns.id', 'takedowns.kind', 'reason', 'takedowns.created_at as time'])
    .select([
      'media.kind as mediaKind',
      'filename',
      'collection',
      'memorials.id as memorialId',
      'memorials.name as petName',
      'memorials.phase',
      'owner_id',
    ])
    .orderBy('takedowns.created_at', 'desc')
    .execute();
  return {
    entries: rows.map(({ kind, mediaKind, collection, owner_id, writer, text, writtenAt, ...row }) => ({
      ...row,
      memory: writer && writtenAt ? { name: writer, writtenAt, opening: excerpt(text ?? '', 140) } : null,
      isErased: kind !== 'memorial' && !writtenAt && (!mediaKind || collection === 'removed'),
      noun: nounFor(kind, mediaKind),
      isOwner: owner_id === accountId,
    })),
    appeal: howToAppeal(platform),
  };
}

export async function hasTakedowns({ db }: Platform, { memorial }: Grant<'edit'>): Promise<boolean> {
  const row = await db
    .selectFrom('takedowns')
    .select('id')
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  return row !== undefined;
}
