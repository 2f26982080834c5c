import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { rememberWriterName, writerIdsOf } from '~/features/accounts/session/writer.server';
import { authorize, type Grant } from '~/features/memorials/access/authorize.server';
import { denialNotice } from '~/features/memorials/access/denial-notice';
import { textOf } from '~/lib/form';
import { tooManyRequests } from '~/platform/rate-limit.server';
import { withReplies } from './answers/read-answers.server';
import {
  receiveFollow,
  receiveHeart,
  receivePhotosForAlbum,
  receiveReply,
  receiveThanks,
} from './answers/receive-answer.server';
import { offeringKinds, type Offering } from './candles-and-flowers/offering';
import { receiveOffering } from './candles-and-flowers/receive-offering.server';
import { addDedication } from './dedications/add-dedication.server';
import { checkDedication } from './dedications/dedication';
import { closedWallMessage } from './memories/closed-wall';
import { decideOnMemory } from './memories/decide-on-memory.server';
import { deleteMemory, withdrawMemory } from './memories/delete-memory.server';
import { checkMemory, honeypotField, type MemoryDecision } from './memories/memory';
import { shareMemory } from './memories/share-memory.server';
import { withTributeForm, type TributeForm } from './memory-media/with-tribute-form.server';
import { messagesFor } from './tribute-messages.server';
import type { TributeFailure } from './tribute-reply';
import {
  cardResponse,
  failureResponse,
  ownerOnlyResponse,
  readMemoryInput,
  wallChangeResponse,
  type TributeResponse,
} from './tribute-response.server';

function honeypotMessage(): string {
  return t`That was not sent, because it looked automatic. Please reload the page and send it again.`;
}

/** Handles every form on a memorial's page. The `intent` field says which one was sent. */
export async function receiveTribute(
  ctx: RequestContext,
  idOrSlug: string,
  body: Request | FormData,
): Promise<TributeResponse> {
  const decision = await authorize(ctx, idOrSlug, 'view');
  if (!decision.grant) return failureResponse(404, { message: denialNotice(decision).description });
  const { grant } = decision;
  if (body instanceof FormData) return dispatchByIntent(ctx, grant, { form: body, files: [] });
  return withTributeForm(ctx, grant, body, (sent) => dispatchByIntent(ctx, grant, sent));
}

async function dispatchByIntent(
  ctx: RequestContext,
  grant: Grant<'view'>,
  sent: TributeForm,
): Promise<TributeResponse> {
  const { form, files, rejection } = sent;
  if (rejection) {
    const failure: TributeFailure = {
      message: rejection.message,
      typed: readMemoryInput(form),
      hadPhotos: true,
    };
    return { reply: { failure }, init: rejection.init };
  }

  const intent = textOf(form, 'intent');
  switch (intent) {
    case 'candle':
    case 'flower':
      return receiveOffering(ctx, grant, intent, form);
    case 'send-love':
      return receiveOffering(ctx, grant, 'love', form);
    case 'memory': {
      const response = await receiveMemory(ctx, grant, sent);
      if (response.reply.failure && files.length > 0) response.reply.failure.hadPhotos = true;
      return response;
    }
    case 'dedication':
      return receiveDedication(ctx, grant, form);
    case 'reply':
      return receiveReply(ctx, grant, form);
    case 'love':
    case 'unlove':
      return receiveHeart(ctx, grant, intent === 'love', form);
    case 'add-to-album':
    case 'undo-add-to-album':
      return receivePhotosForAlbum(ctx, grant, form);
    case 'thanks':
      return receiveThanks(ctx, grant, form);
    case 'follow':
      return receiveFollow(ctx, grant, form);
    case 'approve':
    case 'hide':
    case 'show':
    case 'undo':
      return receiveDecision(ctx, grant, intent, form);
    case 'delete':
    case 'withdraw':
      return receiveRemoval(ctx, grant, intent, form);
    default:
      return failureResponse(400, {
        message: t`We could not tell what this form was for. Please reload the page.`,
      });
  }
}

async function receiveMemory(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  { form, files }: TributeForm,
): Promise<TributeResponse> {
  const typed = readMemoryInput(form);
  const grant = viewer.grantFor('write');
  if (!grant) return failureResponse(403, { message: closedWallMessage(viewer.memorial.phase), typed });

  if (textOf(form, honeypotField)) return failureResponse(422, { message: honeypotMessage(), typed });

  const photos = files.filter(({ field }) => field !== 'recording');
  const recording = textOf(form, 'upload') || files.find(({ field }) => field === 'recording');
  const { memory, errors } = checkMemory(typed, {
    hasMedia: photos.length > 0 || Boolean(recording),
    phase: grant.memorial.phase,
  });
  if (errors) return failureResponse(422, { message: errors.name ?? errors.text ?? '', errors, typed });

  const result = await shareMemory(
    ctx,
    grant,
    { ...memory, ownersOnly: textOf(form, 'ownersOnly') !== '' },
    { photos, recording },
  );
  if ('memory' in result) {
    const { memory: shared, repeated } = result;
    rememberWriterName(ctx, memory.name);
    const [answered = shared] = repeated ? await withReplies(ctx.db, viewer, writerIdsOf(ctx), [shared]) : [];
    return wallChangeResponse(ctx, viewer, 'wall', shared.id, answered, { repeated });
  }
  if ('problem' in result) return failureResponse(422, { message: result.problem, typed });
  const message = messagesFor(grant).manyMemories(result.rateLimited.wait);
  return { reply: { failure: { message, typed } }, init: tooManyRequests(result.rateLimited) };
}

async function receiveDedication(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  form: FormData,
): Promise<TributeResponse> {
  const typed = readMemoryInput(form);
  const offering: Offering = {
    kind: offeringKinds.find((kind) => kind === textOf(form, 'offering')) ?? 'candle',
    key: textOf(form, 'key'),
  };
  const refuse = (status: number, failure: TributeFailure): TributeResponse =>
    failureResponse(status, { ...failure, typed, offering });

  const grant = viewer.grantFor('write');
  if (!grant) return refuse(403, { message: messagesFor(viewer).noNames });
  if (textOf(form, honeypotField)) return refuse(422, { message: honeypotMessage() });
  const { memory, errors } = checkDedication(typed);
  if (errors) return refuse(422, { message: errors.name ?? errors.text ?? '', errors });

  const ownersOnly = textOf(form, 'ownersOnly') !== '';
  const result = await addDedication(ctx, grant, offering.key, { ...memory, ownersOnly });
  if ('problem' in result) return refuse(409, { message: result.problem });
  if ('memory' in result) {
    const { memory: added, repeated } = result;
    rememberWriterName(ctx, memory.name);
    return wallChangeResponse(ctx, viewer, 'dedications', added.id, added, { repeated });
  }
  const message = t`Many names have come from your network just now. Please try again in ${{ wait: result.rateLimited.wait }}.`;
  return { ...refuse(429, { message }), init: tooManyRequests(result.rateLimited) };
}

async function receiveDecision(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  intent: MemoryDecision,
  form: FormData,
): Promise<TributeResponse> {
  const screener = viewer.grantFor('screen');
  if (!screener) return ownerOnlyResponse();
  const outcome = await decideOnMemory(ctx, screener, {
    intent,
    memoryId: textOf(form, 'memory'),
    seenStatus: textOf(form, 'seenStatus'),
    undoToken: textOf(form, 'undo'),
  });
  if ('problem' in outcome) return failureResponse(409, { message: outcome.problem });
  return cardResponse(ctx, viewer, form, outcome);
}

async function receiveRemoval(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  intent: 'delete' | 'withdraw',
  form: FormData,
): Promise<TributeResponse> {
  const id = textOf(form, 'memory');
  if (intent === 'withdraw') {
    if (await withdrawMemory(ctx, viewer, id)) return cardResponse(ctx, viewer, form);
    return failureResponse(403, { message: messagesFor(viewer).notYours });
  }
  const moderator = viewer.grantFor('moderate');
  if (!moderator) return ownerOnlyResponse();
  await deleteMemory(ctx, moderator, id);
  return cardResponse(ctx, viewer, form);
}
