import { nameAsModifier } from '~/lib/site';

/** The value for a translated message's `{site}`. It becomes the name as it is, with no English grammar. */
export const site = '{site name}';

/** English text writes `{site}` for the site's name, and `{site is}` before describing the software. */
export function fillSiteName(text: string, name: string): string {
  const software = name === 'Pawlight' ? 'Pawlight is' : '{site} runs on Pawlight, which is';
  const modifier = nameAsModifier(name, 'en');
  return text
    .replaceAll('{site is}', software)
    .replace(
      /\b([Aa]) (free )?\{site\}/g,
      (_, article: string, free: string | undefined) =>
        `${article}${!free && /^[aeiou]/i.test(modifier) ? 'n' : ''} ${free ?? ''}${modifier}`,
    )
    .replace(/\{site(?: name)?\}/g, () => name);
}

/**
 * Fills in the site's name throughout a view. Call it after rendering Markdown, so that nothing in the name
 * is read as markup.
 */
export function withSiteName<View>(view: View, name: string): View {
  const escaped = name.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return JSON.parse(JSON.stringify(view), (key, value: unknown) =>
    typeof value === 'string' ? fillSiteName(value, key === 'html' ? escaped : name) : value,
  ) as View;
}
