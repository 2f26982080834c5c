import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { writerIdsOf } from '~/features/accounts/session/writer.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { MemoryList } from '~/features/memorials/queries/visible-memories.server';
import { textOf } from '~/lib/form';
import { readThanks } from './answers/read-answers.server';
import type { Offering } from './candles-and-flowers/offering';
import type { Memory, MemoryInput } from './memories/memory';
import { countMemories, readMemory } from './memories/read-wall.server';
import type { TributeFailure, TributeReply } from './tribute-reply';

export interface TributeResponse {
  reply: TributeReply;
  init?: ResponseInit;
  /** For a page without scripts: what was left, or the anchor of what changed. */
  offered?: Offering & { memorialId: string };
  anchor?: string;
}

const anchors = { wall: '#wall', dedications: '#lights' };

export async function wallChangeResponse(
  { db }: RequestContext,
  viewer: Grant<'view'>,
  list: MemoryList,
  id: string,
  memory: Memory | null,
  more: TributeReply = {},
): Promise<TributeResponse> {
  const count = await countMemories(db, viewer, list);
  return { reply: { change: { id, memory, count }, ...more }, anchor: anchors[list] };
}

/** Answers an action on a card with that card as it now is. For a reply, that is the memory that it is under. */
export async function cardResponse(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  form: FormData,
  more: TributeReply = {},
  writers = writerIdsOf(ctx),
): Promise<TributeResponse> {
  const id = textOf(form, 'replyTo') || textOf(form, 'memory');
  if (id === viewer.memorial.id)
    return { reply: { thanks: (await readThanks(ctx.db, viewer)) ?? null, ...more }, anchor: anchors.wall };
  const list = textOf(form, 'list') === 'dedications' ? 'dedications' : 'wall';
  return wallChangeResponse(ctx, viewer, list, id, await readMemory(ctx.db, viewer, writers, id), more);
}

export function ownerOnlyResponse(): TributeResponse {
  return failureResponse(403, {
    message: t`Only the owner can do that. If this is your page, please sign in again.`,
  });
}

export function failureResponse(status: number, failure: TributeFailure): TributeResponse {
  return { reply: { failure }, init: { status } };
}

export function readMemoryInput(form: FormData): MemoryInput {
  return { name: textOf(form, 'name'), text: textOf(form, 'text') };
}
