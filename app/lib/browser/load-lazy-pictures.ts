/**
 * Fetches the pictures that are waiting to be scrolled to. They are then there in print, in a screenshot of the whole
 * page, and after the signal has gone.
 */
export function loadLazyPictures(within: ParentNode): void {
  for (const picture of within.querySelectorAll<HTMLImageElement>('img[loading=lazy]'))
    picture.loading = 'eager';
}
