import { useMatches } from 'react-router';
import { isTheme, type Theme } from '~/features/memorials/themes';

/** A route whose loader returns `pageTheme` colors the whole window, navigation and footer included. */
export function usePageTheme(): Theme | undefined {
  const data = useMatches().at(-1)?.loaderData as { pageTheme?: unknown } | null | undefined;
  return isTheme(data?.pageTheme) ? data.pageTheme : undefined;
}
