import { t } from '@lingui/core/macro';
import type { AttachedPhotos, SendTribute, TributeReply } from '../tribute-reply';
import { stillOpening, type RecorderContent } from './draft-recording';

interface Draft {
  fields: Record<string, string>;
  photos: File[];
  recording: RecorderContent;
}

/** The recording goes first, in parts that outlast a bad signal. The words and photos then follow in one request. */
export async function sendMemory(
  send: SendTribute,
  { fields, photos, recording }: Draft,
  transfer: Omit<AttachedPhotos, 'photos'>,
): Promise<TributeReply> {
  if (recording === stillOpening)
    return {
      failure: {
        message: t`What you recorded or chose has not opened yet. Please try again, or reload the page.`,
      },
    };
  if (recording && 'problem' in recording) return { failure: { message: recording.problem } };
  const upload = await recording?.upload(transfer);
  if (upload && 'failure' in upload) return upload;
  const reply = await send(
    upload ? { ...fields, upload: upload.id } : fields,
    photos.length > 0 ? { photos, ...transfer } : undefined,
  );
  if (reply.change) upload?.finish();
  return reply;
}
