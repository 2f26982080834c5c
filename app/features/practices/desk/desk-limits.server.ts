import { t } from '@lingui/core/macro';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { withPhotoForm, type PhotoForm } from '~/features/media/upload/with-photo-form.server';
import { hour } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';

export const deskLimits = {
  pages: { name: 'desk-pages', allowed: 600, within: hour },
  photos: { name: 'desk-photos', allowed: 600, within: hour },
  pdfs: { name: 'desk-pdfs', allowed: 200, within: hour },
  changes: { name: 'desk-changes', allowed: 3000, within: hour },
} satisfies Record<string, RateLimit>;

export interface DeskRefusal {
  problem: string;
  init: ResponseInit;
}

export function withDeskForm<Result>(
  ctx: RequestContext,
  { practice }: StaffGrant,
  request: Request,
  work: (sent: PhotoForm) => Promise<Result>,
): Promise<Result> {
  return withPhotoForm(ctx, deskLimits.photos, practice.id, request, work);
}

export async function refuseIfTooFast(
  db: Database,
  { practice }: StaffGrant,
  kind: 'pages' | 'changes',
): Promise<DeskRefusal | null> {
  const limited = await recordAttempt(db, deskLimits[kind], practice.id);
  return (
    limited && {
      problem: t`That is a lot of changes at once. Please try again in ${{ wait: limited.wait }}.`,
      init: tooManyRequests(limited),
    }
  );
}
