/** The operator's settings that pages show. */
export interface Site {
  name: string;
  contactEmail: string | null;
  signUp: 'open' | 'closed';
}

/**
 * Browser only. Reads the settings from the `<html>` element, where even an error page with no loader data
 * has them.
 */
export function siteOfPage(): Site {
  return JSON.parse(document.documentElement.dataset.site ?? '') as Site;
}
