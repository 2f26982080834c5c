import { data, href, redirect } from 'react-router';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { textOf } from '~/lib/form';
import { withDeskForm } from './desk-limits.server';
import { submitNewPage } from './form/submit-new-page.server';
import { changeList } from './list/change-list.server';
import type { DeskReply } from './list/desk-view';

/** Answers a post to `/practice` from staff. With scripts, the form for a new page goes to `/practice/save` instead. */
export function submitDesk(
  ctx: RequestContext,
  staff: StaffGrant,
  request: Request,
): Promise<Response | ReturnType<typeof data<DeskReply>>> {
  return withDeskForm(ctx, staff, request, async (sent) => {
    const intent = textOf(sent.form, 'intent');
    // The first tap on the set-up form has made this person staff.
    if (intent === 'set-up') return redirect(href('/practice'));
    if (intent !== 'prepare') {
      const { reply, init } = await changeList(ctx.db, staff, sent.form);
      return data<DeskReply>({ list: reply }, init);
    }
    const { reply, init } = await submitNewPage(ctx, staff, sent);
    if (reply.failure) return data<DeskReply>({ form: reply.failure }, init);
    return redirect(`${href('/practice')}?made=${reply.savedId}`);
  });
}
