import { scheduledBackupJob } from '~/features/backups/scheduled-backup.server';
import { clearEmptyGuestsJob } from '~/features/belongings/clear-empty-guests.server';
import { eraseDeletedJob } from '~/features/erasing/erase-deleted.server';
import { convertRecordingJob } from '~/features/media/recording/convert-recording.server';
import { sizePhotoJob } from '~/features/media/size-photo.server';
import { removeFilesJob } from '~/features/media/stored-files.server';
import { sendNewsJob } from '~/features/notifications/send-news.server';
import { clearUploadsJob, removePartsJob } from '~/features/media/upload/upload-parts.server';
import { sendRemindersJob } from '~/features/remembrance/send-reminders.server';
import type { Job } from '~/platform/jobs/job.server';
import { sendMailJob } from '~/platform/mail/send-mail.server';
import { clearRateLimitsJob } from '~/platform/rate-limit.server';

export const jobs: Job[] = [
  sendMailJob,
  sendNewsJob,
  sendRemindersJob,
  eraseDeletedJob,
  clearRateLimitsJob,
  clearEmptyGuestsJob,
  sizePhotoJob,
  convertRecordingJob,
  removeFilesJob,
  removePartsJob,
  clearUploadsJob,
  scheduledBackupJob,
];
