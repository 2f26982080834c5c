import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { restoreMemorial } from '~/features/editor/delete/delete-memorial.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { changePrivacy } from '~/features/memorials/access/change-privacy.server';
import { isPrivacy, privacyDetails } from '~/features/memorials/access/privacy';
import { restoreDays } from '~/features/memorials/restore-period';
import { textOf } from '~/lib/form';
import type { Notice } from '~/lib/notice';

type Result = { notice: Notice } | { status: number; message: string };

export async function submitDashboard(
  ctx: RequestContext,
  memorialId: string,
  form: FormData,
): Promise<Result> {
  switch (textOf(form, 'intent')) {
    case 'privacy':
      return submitPrivacy(ctx, memorialId, form);
    case 'restore':
      return submitRestore(ctx, memorialId);
    default:
      return { status: 400, message: 'We could not tell what this form was for. Please reload the page.' };
  }
}

async function submitPrivacy(ctx: RequestContext, memorialId: string, form: FormData): Promise<Result> {
  const { grant } = await authorize(ctx, memorialId, 'edit');
  if (!grant)
    return {
      status: 404,
      message: 'This memorial was deleted, or is not yours to change. Please reload the page.',
    };
  const privacy = form.get('privacy');
  if (!isPrivacy(privacy)) return { status: 422, message: 'Please choose Public, Unlisted or Private.' };

  const retireOldLinks = privacy === 'unlisted' && form.has('retireOldLinks');
  await changePrivacy(ctx, grant, { privacy, retireOldLinks, knownUrl: textOf(form, 'knownUrl') || null });
  const { label, summary } = privacyDetails[privacy];
  return {
    notice: {
      title: `The page is now ${label.toLowerCase()}`,
      description: retireOldLinks ? 'It has a new address. Open the page to share it.' : summary,
    },
  };
}

async function submitRestore(ctx: RequestContext, memorialId: string): Promise<Result> {
  const { grant } = await authorize(ctx, memorialId, 'restore');
  // The second request of a double click finds it already restored, which counts as success.
  const restored = grant
    ? await restoreMemorial(ctx, grant)
    : (await authorize(ctx, memorialId, 'own')).grant;
  return restored
    ? { notice: { title: 'Memorial Restored', description: 'Everything is just as it was.' } }
    : {
        status: 404,
        message: `Only its owner can restore a memorial, within ${restoreDays} days of deleting it.`,
      };
}
