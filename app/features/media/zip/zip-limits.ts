import { second } from '~/lib/dates/time';
import { megabyte } from '../limits';

// For a zip that is added to the album. Its own size is `maxZipBytes`, beside the sizes of other uploads.

export const maxZipEntries = 50_000;
/** Photos and recordings hardly shrink in a zip, so one whose media grow more than this is a compression bomb. */
export const maxZipGrowth = 20;
/** However small the zip is. A few BMPs or a silent WAV can shrink to almost nothing. */
export const alwaysAllowedUnpackedBytes = 100 * megabyte;
/** Of one of Takeout's side files, which are about 1 KB. */
export const maxSideFileBytes = 64 * 1024;
/** Of all of iCloud's tables together. A row is about 150 bytes. */
export const maxPhotoDetailsBytes = 8 * megabyte;
/** Further refused files are only counted. */
export const maxNamedRefusals = 50;
/** A step ends with the file that takes it past either, which keeps it far inside a proxy's timeout. */
export const stepTime = 3 * second;
export const stepFiles = 20;
