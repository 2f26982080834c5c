import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { plural, t } from '@lingui/core/macro';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { PhotoForm } from '~/features/media/upload/with-photo-form.server';
import { foldForSearch } from '~/lib/text';
import { maxWaitingPages, preparePage } from '../prepare-page.server';
import { changeWaitingPage, findWaitingPage, type WaitingPage } from '../waiting-page.server';
import { answerPageForm, refuse, type PageFormResponse, type ValidPageForm } from './answer-page-form.server';
import { replacePhoto } from './page-photo.server';
import { fieldsOfPage, photoOfPage } from './saved-fields.server';

/** The page, its photo and its card are made together or not at all. */
export function submitNewPage(
  ctx: RequestContext,
  staff: StaffGrant,
  form: PhotoForm,
): Promise<PageFormResponse> {
  return answerPageForm(ctx, staff, form, (valid) =>
    ctx.db.transaction().execute((db) => makePage({ ...ctx, db }, staff, valid)),
  );
}

async function makePage(
  ctx: RequestContext,
  staff: StaffGrant,
  wanted: ValidPageForm,
): Promise<PageFormResponse> {
  const { sent, checked, photo } = wanted;
  // A form that is used again for another pet, after Back or in a second tab, still has its old key.
  const key = JSON.stringify(['form', sent.key || randomUUID(), foldForSearch(checked.values.name)]);
  const result = await preparePage(ctx, staff, { ...sent, key });
  if (result.outcome === 'invalid') return refuse(422, { sent, errors: result.errors });
  if (result.outcome === 'full')
    return refuse(409, {
      sent,
      problem: plural(
        { count: maxWaitingPages },
        {
          other:
            'A practice can have # pages waiting for their families. Please delete some that are no longer needed.',
        },
      ),
    });

  const page = await findWaitingPage(ctx, staff, result.handoverId);
  if (result.outcome === 'repeated' && !(page && (await isSamePage(ctx, page, wanted))))
    return refuse(409, {
      sent: { ...sent, key: randomUUID() },
      problem: t`This form has already made a page for ${{ petName: checked.values.name }}, which is in the list below. If this is another pet, make the page again.`,
    });
  if (page && photo && result.outcome === 'prepared')
    await changeWaitingPage(ctx.db, page, (locked) => replacePhoto(ctx, locked, photo));
  return { reply: { savedId: result.handoverId } };
}

async function isSamePage(
  ctx: RequestContext,
  page: WaitingPage,
  { checked, photo }: ValidPageForm,
): Promise<boolean> {
  return (
    isDeepStrictEqual(
      fieldsOfPage(page.grant.memorial, page.card.note),
      fieldsOfPage(checked.values, checked.note),
    ) &&
    (!photo || (await photoOfPage(ctx.db, page)) !== null)
  );
}
