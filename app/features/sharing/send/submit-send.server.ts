import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { saveMissingName } from '~/features/accounts/settings/save-profile.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { textOf } from '~/lib/form';
import { tooManyRequests } from '~/platform/rate-limit.server';
import { getOrCreateStandingLink } from '../invitations/standing-link.server';
import { readPrivacyOptions } from '../privacy/audience';
import { changePrivacy } from '../privacy/change-privacy.server';
import { forgetJustPublished } from './just-published.server';

/** `next` is the page to load afterward. */
export type SendResult = { link?: string; next: string } | { message: string; init: ResponseInit };

export async function submitSend(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<SendResult> {
  const page = href('/memorial/:id', { id: grant.memorial.id });
  switch (textOf(form, 'intent')) {
    case 'link': {
      const result = await getOrCreateStandingLink(ctx, grant);
      if ('link' in result) return { ...result, next: `${page}?send` };
      return {
        message: result.problem,
        init: result.rateLimited ? tooManyRequests(result.rateLimited) : { status: 422 },
      };
    }
    case 'unlist':
      // A page that has been shared since is left as it is.
      if (grant.memorial.privacy === 'private') {
        const options = readPrivacyOptions(form, 'unlisted');
        await changePrivacy(ctx, grant, {
          ...options,
          privacy: 'unlisted',
          knownPrivacy: 'private',
          knownUrl: textOf(form, 'knownUrl') || null,
        });
      }
      return { next: `${page}?send` };
    case 'done':
      await saveMissingName(ctx, textOf(form, 'firstName'), textOf(form, 'corrected'));
      forgetJustPublished(ctx.cookies);
      return { next: page };
    default:
      return {
        message: t`We could not tell what this form was for. Please reload the page.`,
        init: { status: 400 },
      };
  }
}
