import { plural, t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { restoreMemorial } from '~/features/editor/delete/delete-memorial.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { isPrivacy, describePrivacy } from '~/features/memorials/access/privacy';
import { creatorOf } from '~/features/memorials/creator.server';
import type { Phase } from '~/features/memorials/memorial';
import { restoreDays } from '~/features/memorials/restore-period';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { dismissAcceptedPage } from '~/features/sharing/handover/giving/given-pages.server';
import { readPrivacyOptions } from '~/features/sharing/privacy/audience';
import { changePrivacy } from '~/features/sharing/privacy/change-privacy.server';
import { textOf } from '~/lib/form';
import type { Notice } from '~/lib/notice';

type Result = { notice: Notice | null } | { status: number; message: string };

function restoredTitles(phase: Phase): string {
  return { living: t`Page Restored`, memorial: t`Memorial Restored` }[phase];
}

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
    case 'dismiss-accepted':
      return submitDismissal(ctx, textOf(form, 'handover'));
    default:
      return { status: 400, message: t`We could not tell what this form was for. Please reload the page.` };
  }
}

async function submitPrivacy(ctx: RequestContext, memorialId: string, form: FormData): Promise<Result> {
  const { grant } = await authorize(ctx, memorialId, 'edit');
  if (!grant)
    return {
      status: 404,
      message: t`This page was deleted, or is not yours to change. Please reload the page.`,
    };
  const privacy = form.get('privacy');
  if (!isPrivacy(privacy)) return { status: 422, message: t`Please choose Public, Unlisted or Private.` };

  const options = readPrivacyOptions(form, privacy);
  const known = form.get('knownPrivacy');
  const outcome = await changePrivacy(ctx, grant, {
    ...options,
    privacy,
    knownPrivacy: isPrivacy(known) ? known : null,
    knownLiving: form.get('knownPhase') === 'living',
    knownUrl: textOf(form, 'knownUrl') || null,
  });
  if (outcome === 'stale') {
    return {
      notice: {
        title: t`Nothing was changed`,
        description: t`The privacy of this page was changed somewhere else. Please look at it again before you choose.`,
        tone: 'error',
      },
    };
  }

  const reach = { ...(await creatorOf(ctx, grant)), ...grant.memorial };
  return {
    notice: {
      title: {
        public: t`The page is now public`,
        unlisted: t`The page is now unlisted`,
        private: t`The page is now private`,
      }[privacy],
      description: options.retireOldLinks
        ? t`It has a new address. Open the page to share it.`
        : describePrivacy(privacy, reach),
    },
  };
}

async function submitDismissal({ db, account }: RequestContext, handoverId: string): Promise<Result> {
  if (account && isUuid(handoverId)) await dismissAcceptedPage(db, account.id, handoverId);
  return { notice: null };
}

async function submitRestore(ctx: RequestContext, memorialId: string): Promise<Result> {
  const { grant } = await authorize(ctx, memorialId, 'restore');
  // The second request of a double click finds it already restored, which counts as success.
  const restored = grant
    ? (await restoreMemorial(ctx, grant)) && grant
    : (await authorize(ctx, memorialId, 'own')).grant;
  return restored
    ? {
        notice: {
          title: restoredTitles(restored.memorial.phase),
          description: t`Everything is just as it was.`,
        },
      }
    : {
        status: 404,
        message: plural(restoreDays, {
          other: 'Only its owner can restore a page, within # days of deleting it.',
        }),
      };
}
