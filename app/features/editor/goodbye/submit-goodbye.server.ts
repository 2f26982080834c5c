import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { setVeils } from '~/features/media/album/last-days/set-veils.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { askToCheckDate, pinRelativeDate } from '~/lib/dates/pin-date';
import { textOf } from '~/lib/form';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import type { GoodbyeReply } from './goodbye';
import { sayGoodbye } from './say-goodbye.server';

/** Resolves to null once the form is accepted. */
export async function submitGoodbye(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<GoodbyeReply | null> {
  const intent = textOf(form, 'intent');
  if (intent === 'goodbye') return submitDate(ctx, grant, form);

  const album = grant.grantFor('arrangeMedia');
  if (!album || (intent !== 'veil' && intent !== 'unveil'))
    return { problem: t`We could not tell what this form was for. Please reload the page.` };
  const ids = form.getAll('item').filter((id) => typeof id === 'string');
  if (ids.length === 0) return { problem: t`Nothing is checked, so nothing was veiled.` };
  await setVeils(ctx, album, ids, intent === 'veil');
  return null;
}

async function submitDate(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<GoodbyeReply | null> {
  const sent = { passingDate: textOf(form, 'passingDate'), makePrivate: textOf(form, 'makePrivate') };
  const pinned = grant.memorial.phase === 'living' && pinRelativeDate(sent.passingDate, new Date());
  if (pinned) return { sent: { ...sent, passingDate: pinned.text }, dateProblem: askToCheckDate(pinned) };

  const result = await sayGoodbye(ctx, grant, sent);
  if (result.outcome === 'invalid') return { sent, dateProblem: result.dateProblem };
  if (result.outcome === 'date-kept')
    setFlashNotice(ctx.cookies, {
      title: t`This page was already a memorial`,
      description: t`Its date was left as it was. You can change it under Edit Memorial.`,
    });
  return null;
}
