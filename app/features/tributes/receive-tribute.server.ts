import type { Visit } from '~/features/accounts/visit.server';
import { authorize, type Grant } from '~/features/memorials/access.server';
import { refusalNotices } from '~/features/memorials/require-grant.server';
import { textOf } from '~/lib/form';
import { tooManyRequests } from '~/platform/rate-limit.server';
import { leaveOffering } from './leave-offering.server';
import { checkMemory, closedWallMessage, decoyField, type Memory, type TypedMemory } from './memory';
import { decideMemory, deleteMemory, withdrawMemory } from './moderate-memory.server';
import type { OfferingKind } from './offering';
import { withTributeForm, type TributeForm } from './photos/with-tribute-form.server';
import { countMemories } from './read-wall.server';
import { shareMemory } from './share-memory.server';
import type { TributeFailure, TributeReply } from './tribute-reply';

interface Answer {
  reply: TributeReply;
  init?: ResponseInit;
}

/** Handles every form on a memorial's page. The `intent` field says which one was sent. */
export async function receiveTribute(
  visit: Visit,
  address: string,
  body: Request | FormData,
): Promise<Answer> {
  const { grant, refusal } = await authorize(visit, address, 'view');
  if (!grant) return refuse(404, { message: `${refusalNotices[refusal].description}.` });
  if (body instanceof FormData) return answer(visit, grant, { form: body, photos: [] });
  return withTributeForm(visit, grant, body, (sent) => answer(visit, grant, sent));
}

async function answer(visit: Visit, grant: Grant<'view'>, sent: TributeForm): Promise<Answer> {
  const { form, photos, rejection } = sent;
  if (rejection) {
    const failure: TributeFailure = { message: rejection.message, typed: typedIn(form), hadPhotos: true };
    return { reply: { failure }, init: rejection.init };
  }

  const intent = textOf(form, 'intent');
  switch (intent) {
    case 'candle':
    case 'flower':
      return receiveOffering(visit, grant, intent, form);
    case 'memory': {
      const answered = await receiveMemory(visit, grant, sent);
      if (answered.reply.failure && photos.length > 0) answered.reply.failure.hadPhotos = true;
      return answered;
    }
    case 'approve':
    case 'hide':
    case 'delete':
    case 'withdraw':
      return receiveVerdict(visit, grant, intent, textOf(form, 'memory'));
    default:
      return refuse(400, { message: 'We could not tell what this form was for. Please reload the page.' });
  }
}

async function receiveOffering(
  visit: Visit,
  viewer: Grant<'view'>,
  kind: OfferingKind,
  form: FormData,
): Promise<Answer> {
  const grant = viewer.also('offer');
  if (!grant) return refuse(403, { message: 'This page is not taking candles or flowers.' });
  const result = await leaveOffering(visit, grant, kind, textOf(form, 'key'));
  if ('counts' in result) return { reply: result };
  const message = `Thank you for so many candles and flowers. You can leave more in ${result.slowdown.wait}.`;
  return { reply: { failure: { message } }, init: tooManyRequests(result.slowdown) };
}

async function receiveMemory(
  visit: Visit,
  viewer: Grant<'view'>,
  { form, photos }: TributeForm,
): Promise<Answer> {
  const typed = typedIn(form);
  const grant = viewer.also('write');
  if (!grant) return refuse(403, { message: closedWallMessage, typed });

  if (textOf(form, decoyField)) {
    return refuse(422, {
      message: 'This looked as if a program had filled it in. Please reload the page and send it again.',
      typed,
    });
  }

  const { memory, errors } = checkMemory(typed);
  if (errors) return refuse(422, { message: errors.name ?? errors.text ?? '', errors, typed });

  const result = await shareMemory(visit, grant, memory, photos);
  if ('memory' in result) return changed(visit, viewer, result.memory.id, result.memory);
  if ('problem' in result) return refuse(422, { message: result.problem, typed });
  const message = `Many memories have come from your network just now. Your words are still here. Please try again in ${result.slowdown.wait}.`;
  return { reply: { failure: { message, typed } }, init: tooManyRequests(result.slowdown) };
}

async function receiveVerdict(
  visit: Visit,
  viewer: Grant<'view'>,
  verdict: 'approve' | 'hide' | 'delete' | 'withdraw',
  id: string,
): Promise<Answer> {
  const screener = viewer.also('screen');
  const moderator = viewer.also('moderate');
  if (verdict === 'withdraw') {
    if (await withdrawMemory(visit, viewer, id)) return changed(visit, viewer, id, null);
    return refuse(403, {
      message: 'A memory can only be removed from the browser or account that wrote it.',
    });
  }
  if (verdict === 'delete' && moderator) {
    await deleteMemory(visit, moderator, id);
    return changed(visit, viewer, id, null);
  }
  if (verdict !== 'delete' && screener)
    return changed(visit, viewer, id, await decideMemory(visit, screener, id, verdict));
  return refuse(403, { message: 'Only the owner can do that. If this is your page, please sign in again.' });
}

async function changed(
  { db }: Visit,
  viewer: Grant<'view'>,
  id: string,
  memory: Memory | null,
): Promise<Answer> {
  const count = viewer.can('seeWall') ? await countMemories(db, viewer.memorial.id) : 0;
  return { reply: { change: { id, memory, count } } };
}

function typedIn(form: FormData): TypedMemory {
  return { name: textOf(form, 'name'), text: textOf(form, 'text') };
}

function refuse(status: number, failure: TributeFailure): Answer {
  return { reply: { failure }, init: { status } };
}
