import { t } from '@lingui/core/macro';
import type { OwnerDetails } from '../memorial-view';

/** What an owner should know before sending the page's link. */
export function shareNote({ privacy, hasPassword }: OwnerDetails): string | null {
  if (privacy === 'private')
    return t`This page is private, so its link opens only for its owners. To share it, make it unlisted under Settings.`;
  return privacy === 'unlisted' && hasPassword ? t`Whoever gets this link will need the password too.` : null;
}
