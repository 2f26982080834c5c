export const megabyte = 1024 * 1024;

export const maxPhotoBytes = 50 * megabyte;

/** The wizard asks before taking a photo above this size. */
export const wizardPhotoBytes = 5 * megabyte;
export const wizardPhotoCount = 10;
