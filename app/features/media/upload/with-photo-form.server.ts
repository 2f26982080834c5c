import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { maxBytes, tooLargeMessage } from '../limits';
import { diskSpaceRejection } from '../storage/storage-allowance.server';
import { receiveFiles, UnreadableUploadError, type ReceivedFile } from './receive-files.server';
import { isMultipart, maxFormBytes, readForm } from '~/lib/form';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';

const diskFull = (): string =>
  t`The photo was not added, because this site is short of disk space. Please try again later.`;
const signedOut = (): string => t`The photo was not added, because you have been signed out.`;

export interface PhotoForm {
  form: FormData;
  photo?: ReceivedFile | undefined;
  /** Why the photo was not read. `form` still has the fields that came before it, so put the file input last. */
  photoProblem?: string;
}

/** Reads a form of up to ten fields, with or without a photo. The photo stays on disk until `work` ends. */
export async function withPhotoForm<T>(
  ctx: RequestContext,
  photoLimit: RateLimit,
  senderId: string | undefined,
  request: Request,
  work: (sent: PhotoForm) => Promise<T>,
): Promise<T> {
  if (!isMultipart(request)) return work({ form: await readForm(request) });

  const form = new FormData();
  const bytes = Math.min(Number(request.headers.get('content-length')) || maxBytes.photo, maxBytes.photo);
  const hasRoom = !(await diskSpaceRejection(ctx.config, { name: '', bytes }));
  const limits = {
    group: senderId,
    fileBytes: maxBytes.photo,
    files: 1,
    fields: { into: form, bytes: maxFormBytes },
    refuseFile: () => (senderId ? (hasRoom ? null : diskFull()) : signedOut()),
    refuseLarge: (name: string) => tooLargeMessage(name, 'photo'),
  };
  try {
    return await receiveFiles(ctx.config, request, limits, async ([photo]) => {
      const limited = photo && senderId && (await recordAttempt(ctx.db, photoLimit, senderId));
      if (!limited) return work({ form, photo });
      return work({
        form,
        photoProblem: t`That is a great many photos at once. Please add this one in ${{ wait: limited.wait }}.`,
      });
    });
  } catch (error) {
    if (isDiskFull(error)) return work({ form, photoProblem: diskFull() });
    if (error instanceof UnreadableUploadError) return work({ form, photoProblem: error.message });
    throw error;
  }
}
