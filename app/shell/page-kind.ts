import type { EntryContext } from 'react-router';

/** The `handle` of a route whose page is rendered on the server and not hydrated as a whole. */
export interface PageKindHandle<Data = unknown> {
  /** `loaderData` is undefined on an error page. */
  isPageToRead: (loaderData: Data | undefined) => boolean;
}

export const pageToRead: PageKindHandle = { isPageToRead: () => true };

export function isPageToRead({ staticHandlerContext: { matches, loaderData } }: EntryContext): boolean {
  return matches.some(({ route }) =>
    (route.handle as PageKindHandle | undefined)?.isPageToRead(loaderData[route.id]),
  );
}
