import { t } from '@lingui/core/macro';
import { data, href, redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { textOf } from '~/lib/form';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { formatDay } from '~/lib/dates/format-day';
import { eraseCalendar } from './erase-calendar.server';
import type { RefusedForm } from './good-days-view';
import { changeFromForm } from './saving/day-change';
import { refusals } from './saving/refusals';
import { saveGoodDays } from './saving/save-good-days.server';

type Answer = Response | ReturnType<typeof data<RefusedForm>>;

/** The page's own forms: erasing, and a day that is sent without scripts. */
export function submitGoodDays(ctx: RequestContext, grant: Grant<'edit'>, form: FormData): Promise<Answer> {
  const path = href('/memorial/:id/good-days', { id: grant.memorial.id });
  return form.has('erase') ? submitErasure(ctx, grant, form, path) : submitDay(ctx, grant, form, path);
}

async function submitDay(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
  path: string,
): Promise<Answer> {
  const saved = await saveGoodDays(ctx, grant, form);
  if ('message' in saved) {
    const sent = { change: changeFromForm(form), newThing: textOf(form, 'newThing') };
    return data<RefusedForm>({ part: 'day', message: saved.message, ...sent }, saved.init);
  }
  const { date } = saved.day;
  setFlashNotice(ctx.cookies, { title: t`Saved`, description: formatDay(date, 'long') });
  return redirect(form.has('isToday') ? path : `${path}?day=${date}#day`, 303);
}

async function submitErasure(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
  path: string,
): Promise<Answer> {
  if (!form.has('understood'))
    return data<RefusedForm>({ part: 'erase', message: refusals.notConfirmed() }, 422);
  if (!(await eraseCalendar(ctx, grant, textOf(form, 'erase'))))
    return data<RefusedForm>({ part: 'erase', message: refusals.notYours() }, 403);
  setFlashNotice(ctx.cookies, { title: t`Those days are erased` });
  return redirect(path, 303);
}
