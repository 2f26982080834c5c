import { scheduledBackupJob } from '~/features/admin/backups/scheduled-backup.server';
import { clearExpiredJob } from '~/features/admin/clear-expired.server';
import { clearEmptyGuestsJob } from '~/features/dashboard/account-content/clear-empty-guests.server';
import { eraseDeletedJob } from '~/features/editor/delete/erase-deleted.server';
import { eraseWithdrawnVideosJob } from '~/features/keepsakes/film/video/erase-withdrawn-videos.server';
import { makeVideoJobs } from '~/features/keepsakes/film/video/make-video-job.server';
import { eraseRemovedMediaJob } from '~/features/media/album/editing/remove-from-album.server';
import { fingerprintPhotosJob } from '~/features/media/photo/fingerprint/fingerprint-photos-job.server';
import { sizePhotoJob } from '~/features/media/photo/renditions/size-photo-job.server';
import { convertRecordingJob } from '~/features/media/recording/convert/convert-recording.server';
import { rereadMediaJob } from '~/features/media/reread/reread-media-job.server';
import { removeFilesJob } from '~/features/media/storage/stored-files.server';
import { clearUploadsJob, removePartsJob } from '~/features/media/upload/resumable/upload-parts.server';
import { delayedAlertJob } from '~/features/moderation/reports/alert-operators.server';
import { checkFollowersJob, mailFollowerJob } from '~/features/notifications/followers/mail-followers.server';
import { sendNewsJob } from '~/features/notifications/news/send-news.server';
import { sendRemindersJob } from '~/features/notifications/reminders/send-reminders.server';
import { practiceAlertJob } from '~/features/practices/setup/alert-of-waiting-practice.server';
import {
  closeEmptyPracticesJob,
  erasePracticeJob,
} from '~/features/practices/setup/closing/erase-practice.server';
import { eraseUnacceptedJob } from '~/features/practices/desk/erasing/erase-unaccepted.server';
import type { Job } from '~/platform/jobs/job.server';
import { clearOutboxJob } from '~/platform/mail/clear-outbox.server';
import { sendMailJob } from '~/platform/mail/send-mail.server';
import { clearRateLimitsJob } from '~/platform/rate-limit.server';

export const jobs: Job[] = [
  sendMailJob,
  sendNewsJob,
  sendRemindersJob,
  mailFollowerJob,
  checkFollowersJob,
  delayedAlertJob,
  practiceAlertJob,
  closeEmptyPracticesJob,
  erasePracticeJob,
  eraseDeletedJob,
  eraseUnacceptedJob,
  eraseRemovedMediaJob,
  clearRateLimitsJob,
  clearExpiredJob,
  clearOutboxJob,
  clearEmptyGuestsJob,
  sizePhotoJob,
  fingerprintPhotosJob,
  convertRecordingJob,
  rereadMediaJob,
  ...Object.values(makeVideoJobs),
  eraseWithdrawnVideosJob,
  removeFilesJob,
  removePartsJob,
  clearUploadsJob,
  scheduledBackupJob,
];
