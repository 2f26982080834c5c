/** The operator's settings that pages show. */
export interface Site {
  name: string;
  contactEmail: string | null;
  signUp: 'open' | 'closed';
}

/** In the browser only. Every page carries its site, an error page with no loader data too. */
export function siteOfPage(): Site {
  return JSON.parse(document.documentElement.dataset.site ?? '') as Site;
}
