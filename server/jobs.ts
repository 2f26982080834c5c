import { clearEmptyGuestsJob } from '~/features/belongings/clear-empty-guests.server';
import { eraseDeletedJob } from '~/features/erasing/erase-deleted.server';
import { convertRecordingJob } from '~/features/media/recording/convert-recording.server';
import { sizePhotoJob } from '~/features/media/size-photo.server';
import { removeFilesJob } from '~/features/media/stored-files.server';
import { sendNewsJob } from '~/features/notifications/send-news.server';
import { clearUploadsJob } from '~/features/media/upload/resumable-store.server';
import { sendRemindersJob } from '~/features/remembrance/send-reminders.server';
import type { Job } from '~/platform/jobs/job.server';
import { sendMailJob } from '~/platform/mail/send-mail.server';
import { clearRateLimitsJob } from '~/platform/rate-limit.server';
import { clearScratchJob } from '~/platform/storage/scratch.server';

export const jobs: Job[] = [
  sendMailJob,
  sendNewsJob,
  sendRemindersJob,
  eraseDeletedJob,
  clearRateLimitsJob,
  clearScratchJob,
  clearEmptyGuestsJob,
  sizePhotoJob,
  convertRecordingJob,
  removeFilesJob,
  clearUploadsJob,
];
