import { megabyte } from '~/features/media/limits';

// Nothing limits what an account may hold but its allowance. So these are far above what any real one reaches, and each
// is there only to bound what a hostile zip can cost.

/** What a zip may hold beyond its media: memorial.json, and the page with its fonts, for every memorial. */
export const maxPageBytes = 1024 * megabyte;
export const maxEntries = 250_000;
export const maxMemorials = 5000;
/** Memories, replies and dedications, in one zip. */
export const maxWritings = 1_000_000;

/** We do not compress a copy, and real words shrink far less than this when someone zips them again. */
export const maxJsonCompression = 100;
/** However small its zip is. */
export const alwaysAllowedJsonBytes = 16 * megabyte;
/** Of what is parsed at once. The longest that the forms allow, a memory with all its replies, is under half of it. */
export const maxPartCharacters = 4_000_000;
/** Of what stays in memory until the import ends: the descriptions of memorials, photos and recordings. */
export const maxKeptCharacters = 100_000_000;

export const importPath = '/dashboard/import';
