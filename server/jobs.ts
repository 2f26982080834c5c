import { sizePhotoJob } from '~/features/media/size-photo.server';
import { removeFilesJob } from '~/features/media/stored-files.server';
import type { Job } from '~/platform/jobs/job.server';
import { sendMailJob } from '~/platform/mail/send-mail.server';
import { clearRateLimitsJob } from '~/platform/rate-limit.server';
import { clearScratchJob } from '~/platform/storage/scratch.server';

export const jobs: Job[] = [sendMailJob, clearRateLimitsJob, clearScratchJob, sizePhotoJob, removeFilesJob];
