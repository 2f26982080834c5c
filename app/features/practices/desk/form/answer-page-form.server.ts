import { t } from '@lingui/core/macro';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { StagedMedia } from '~/features/media/storage/store-media.server';
import type { PhotoForm } from '~/features/media/upload/with-photo-form.server';
import { storageUnavailableMessage } from '~/lib/notice';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { busyMessage } from '~/platform/heavy-work/refusal-response.server';
import type { Platform } from '~/platform/platform.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { StorageUnavailableError } from '~/platform/storage/file-store.server';
import { refuseIfTooFast } from '../desk-limits.server';
import { checkPageFields, type CheckedPage } from '../page-fields';
import {
  readPageForm,
  type PageFormFailure,
  type PageFormReply,
  type PageFormValues,
} from './page-form-values';
import { PhotoRefusal, withStagedPhoto } from './page-photo.server';

export interface PageFormResponse {
  reply: PageFormReply;
  init?: ResponseInit;
}

export interface ValidPageForm {
  sent: PageFormValues;
  checked: CheckedPage;
  photo: StagedMedia | undefined;
}

export function refuse(status: number, failure: PageFormFailure): PageFormResponse {
  return { reply: { failure }, init: { status } };
}

/** Calls `save` once the words and the photo are both good. Every refusal gives the words back. */
export async function answerPageForm(
  platform: Platform,
  staff: StaffGrant,
  { form, photo: file, photoProblem }: PhotoForm,
  save: (valid: ValidPageForm) => Promise<PageFormResponse>,
): Promise<PageFormResponse> {
  const sent = readPageForm(form);
  const tooFast = await refuseIfTooFast(platform.db, staff, 'pages');
  if (tooFast) return { reply: { failure: { sent, problem: tooFast.problem } }, init: tooFast.init };
  const checked = checkPageFields(sent);
  if (!checked.valid || photoProblem)
    return refuse(422, { sent, errors: { ...checked.errors, ...(photoProblem && { photo: photoProblem }) } });
  try {
    return await withStagedPhoto(platform, staff, file, (photo) => save({ sent, checked, photo }));
  } catch (error) {
    if (!file) throw error;
    return refuse(422, { sent, errors: { photo: describePhotoError(error) } });
  }
}

function describePhotoError(error: unknown): string {
  if (error instanceof PhotoRefusal) return error.message;
  if (error instanceof QueueFullError) return busyMessage();
  if (error instanceof StorageUnavailableError) return storageUnavailableMessage();
  if (isDiskFull(error)) return t`This site is short of disk space for photos. You can go on without one.`;
  throw error;
}
