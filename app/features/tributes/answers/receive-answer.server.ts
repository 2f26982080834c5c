import { t } from '@lingui/core/macro';
import { normalizeEmail } from '~/features/accounts/email/check-email.server';
import { mailSentNotice } from '~/features/accounts/email/mail-sent-notice.server';
import { responseInitFor } from '~/features/accounts/forms/form-error-response.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import {
  getOrCreateWriterId,
  rememberWriterName,
  writerIdsOf,
} from '~/features/accounts/session/writer.server';
import {
  putMemoryPhotosInAlbum,
  undoMemoryPhotosInAlbum,
} from '~/features/media/album/memory-photos-in-album.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { requestToFollow } from '~/features/notifications/followers/request-to-follow.server';
import { readableEmail } from '~/lib/email-address.server';
import { textOf } from '~/lib/form';
import { tooManyRequests } from '~/platform/rate-limit.server';
import { messagesFor } from '../tribute-messages.server';
import type { TributeFailure } from '../tribute-reply';
import {
  cardResponse,
  failureResponse,
  ownerOnlyResponse,
  readMemoryInput,
  type TributeResponse,
} from '../tribute-response.server';
import { addReply } from './add-reply.server';
import { checkReply } from './check-reply';
import { readThanks } from './read-answers.server';
import { saveThanks } from './save-thanks.server';
import { setHeart } from './set-heart.server';

export async function receiveReply(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  form: FormData,
): Promise<TributeResponse> {
  const [typed, replyTo] = [readMemoryInput(form), textOf(form, 'replyTo')];
  const refuse = (status: number, failure: TributeFailure): TributeResponse =>
    failureResponse(status, { ...failure, typed, replyTo });
  const grant = viewer.grantFor('write');
  if (!grant) return refuse(403, { message: t`This wall is not taking new replies.` });
  const { memory: words, errors } = checkReply(typed);
  if (errors) return refuse(422, { message: errors.name ?? errors.text ?? '', errors });

  const result = await addReply(ctx, grant, replyTo, {
    ...words,
    ownersOnly: textOf(form, 'ownersOnly') !== '',
  });
  if ('problem' in result) return refuse(409, { message: result.problem });
  if ('rateLimited' in result) {
    const message = t`Many replies have come from your network just now. Please try again in ${{ wait: result.rateLimited.wait }}.`;
    return { ...refuse(429, { message }), init: tooManyRequests(result.rateLimited) };
  }
  rememberWriterName(ctx, words.name);
  return cardResponse(ctx, viewer, form, {}, [result.writer, ...writerIdsOf(ctx)]);
}

export async function receiveHeart(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  isLoved: boolean,
  form: FormData,
): Promise<TributeResponse> {
  const owner = viewer.grantFor('moderate');
  if (!owner) return ownerOnlyResponse();
  if (await setHeart(ctx, owner, textOf(form, 'memory'), isLoved)) return cardResponse(ctx, viewer, form);
  return failureResponse(409, { message: messagesFor(owner).notOnWall });
}

export async function receivePhotosForAlbum(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  form: FormData,
): Promise<TributeResponse> {
  const grant = viewer.grantFor('addMedia');
  const typed = textOf(form, 'memory');
  const memoryId = isUuid(typed) ? typed : '';
  if (!grant) return failureResponse(403, { message: t`Only the family can add to the album.` });
  if (textOf(form, 'intent') === 'undo-add-to-album') {
    await undoMemoryPhotosInAlbum(ctx, grant, memoryId);
    return cardResponse(ctx, viewer, form);
  }
  const problem = await putMemoryPhotosInAlbum(ctx, grant, { memory_id: memoryId });
  return problem ? failureResponse(409, { message: problem }) : cardResponse(ctx, viewer, form);
}

export async function receiveThanks(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  form: FormData,
): Promise<TributeResponse> {
  const typed = readMemoryInput(form);
  const owner = viewer.grantFor('moderate');
  if (!owner) return ownerOnlyResponse();
  const { memory: words, errors } = checkReply(typed);
  if (errors)
    return failureResponse(422, { message: errors.name ?? errors.text ?? '', errors, typed, form: 'thanks' });
  const result = await saveThanks(ctx, owner, getOrCreateWriterId(ctx, ''), words);
  if ('problem' in result) return failureResponse(409, { message: result.problem, typed, form: 'thanks' });
  return { reply: { ...result, thanks: await readThanks(ctx.db, viewer) }, anchor: '#wall' };
}

export async function receiveFollow(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  form: FormData,
): Promise<TributeResponse> {
  const email = textOf(form, 'email');
  const grant = viewer.grantFor('follow');
  if (!grant)
    return failureResponse(403, {
      message: t`You look after this page, so its news goes to your own address.`,
    });
  const error = await requestToFollow(ctx, grant, email);
  if (error)
    return {
      reply: { failure: { message: error.message, form: 'follow', email } },
      init: responseInitFor(error),
    };
  const done = ctx.config.SMTP_URL
    ? t`Please look for our email to ${{ email: readableEmail(normalizeEmail(email)) }}, and confirm it. Nothing else is sent until you do.`
    : mailSentNotice(ctx, normalizeEmail(email)).description;
  return { reply: { done }, anchor: '#follow' };
}
