import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { maxBytes, tooLargeMessage } from '~/features/media/limits';
import { diskSpaceRejection } from '~/features/media/storage/storage-allowance.server';
import {
  receiveFiles,
  UnreadableUploadError,
  type ReceivedFile,
} from '~/features/media/upload/receive-files.server';
import { hour } from '~/lib/dates/time';
import { isMultipart, maxFormBytes, readForm } from '~/lib/form';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';

const photoLimit: RateLimit = { name: 'letter-photos', allowed: 120, within: hour };

const diskFull = 'The photo was not added, because this site is short of disk space. Please try again later.';
const signedOut = 'The photo was not added, because you have been signed out.';

export interface LetterForm {
  form: FormData;
  /** For `setLetterPhoto`, if one was chosen. */
  photo?: ReceivedFile | undefined;
  /** Why the photo was not read. `form` still has the fields that came before it, so put the file input last. */
  photoProblem?: string;
}

/** Reads a letter's form of up to ten fields, with or without a photo. The photo stays on disk until `work` ends. */
export async function withLetterForm<T>(
  ctx: RequestContext,
  writerId: string | undefined,
  request: Request,
  work: (sent: LetterForm) => Promise<T>,
): Promise<T> {
  if (!isMultipart(request)) return work({ form: await readForm(request) });

  const form = new FormData();
  const bytes = Math.min(Number(request.headers.get('content-length')) || maxBytes.photo, maxBytes.photo);
  const hasRoom = !(await diskSpaceRejection(ctx.config, { name: '', bytes }));
  const limits = {
    group: writerId,
    fileBytes: maxBytes.photo,
    files: 1,
    fields: { into: form, bytes: maxFormBytes },
    refuseFile: () => (writerId ? (hasRoom ? null : diskFull) : signedOut),
    refuseLarge: (name: string) => tooLargeMessage(name, 'photo'),
  };
  try {
    return await receiveFiles(ctx.config, request, limits, async ([photo]) => {
      const limited = photo && writerId && (await recordAttempt(ctx.db, photoLimit, writerId));
      if (!limited) return work({ form, photo });
      return work({
        form,
        photoProblem: `That is a great many photos at once. Please add this one in ${limited.wait}.`,
      });
    });
  } catch (error) {
    if (isDiskFull(error)) return work({ form, photoProblem: diskFull });
    if (error instanceof UnreadableUploadError) return work({ form, photoProblem: error.message });
    throw error;
  }
}
