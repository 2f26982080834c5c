import { megabyte } from '~/features/media/limits';

export const maxZipBytes = 20 * 1024 * megabyte;
export const maxEntries = 50_000;
/** Of every memorial.json in one zip together, because they are parsed in memory. */
export const maxJsonBytes = 16 * megabyte;
export const maxMemorials = 100;

export const importPath = '/dashboard/import';
