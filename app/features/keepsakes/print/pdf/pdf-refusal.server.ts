import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { hour } from '~/lib/dates/time';
import {
  AbandonedError,
  OutOfMemoryError,
  QueueFullError,
  TaskTimeoutError,
} from '~/platform/heavy-work/errors';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';

export interface PdfRefusal {
  title: string;
  description: string;
}

const pdfLimit: RateLimit = { name: 'pdf', allowed: 30, within: hour };

/** Counts one more PDF of any kind. */
export async function pdfRateRefusal(
  { db, account, clientIp }: RequestContext,
  limit = pdfLimit,
): Promise<PdfRefusal | null> {
  const limited = await recordAttempt(db, limit, account?.id ?? clientIp);
  return (
    limited && { title: t`Too Many PDFs`, description: t`Please try again in ${{ wait: limited.wait }}` }
  );
}

/** Why the site would not make a PDF just now. Other errors are rethrown. */
export function pdfRefusal(error: unknown): PdfRefusal {
  if (error instanceof OutOfMemoryError)
    return {
      title: t`Too Big for This Site`,
      description: t`The computer that runs this site did not have enough memory for that PDF. One with fewer photos or words may fit`,
    };
  if (error instanceof TaskTimeoutError)
    return {
      title: t`That PDF Took Too Long`,
      description: t`Please try again later, or with fewer photos or words`,
    };
  if (isDiskFull(error))
    return {
      title: t`This Site Is Short of Disk Space`,
      description: t`It cannot make that PDF now. Please try again later`,
    };
  if (error instanceof QueueFullError || error instanceof AbandonedError)
    return { title: t`This Site Is Busy`, description: t`Please try again in a minute` };
  throw error;
}

/** Typst quotes the text that it fails on, in a diagnostic or a panic, and an error's message is logged. */
export function withoutWords(error: unknown): never {
  if (error instanceof Error) {
    error.message = 'A private PDF could not be made';
    error.stack = new Error(error.message).stack ?? '';
  }
  throw error;
}
