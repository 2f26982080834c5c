import { parse } from 'node-html-parser';
import { servicesByCountry } from '~/features/site/guides/support-services.server';

/** `Intl` has no pseudo-language, so what it names stays English. */
const fromIntl = [
  ...[{ month: 'long' }, { month: 'short' }, { weekday: 'long' }, { weekday: 'short' }].flatMap((options) =>
    Array.from({ length: 366 }, (_, day) => new Date(2024, 0, day).toLocaleDateString('en', options)),
  ),
  ...Intl.supportedValuesOf('timeZone').map((zone) => zone.replaceAll('_', ' ')),
  ...Object.keys(servicesByCountry()).map((code) => new Intl.DisplayNames('en', { type: 'region' }).of(code)),
  ...['AM', 'PM', 'UTC', 'and', 'or'],
].flatMap((name) => [name, name.toUpperCase()]);

/** The text of a page, piece by piece, with what is read aloud or shown in a preview. */
export function textsOfHtml(html) {
  const root = parse(html, { blockTextElements: { script: false, style: false } });
  for (const exempt of root.querySelectorAll('body [lang="en"], [translate="no"], meta[name="keywords"]'))
    exempt.remove();
  const attributes = [
    'alt',
    'title',
    'placeholder',
    'aria-label',
    'aria-valuetext',
    'aria-roledescription',
    'label',
  ];
  const described =
    'meta[name="description"], meta[property$="title"], meta[property$="description"], meta[property$="alt"]';
  return [
    ...root
      .querySelectorAll('*')
      .flatMap((element) => [
        ...element.childNodes.filter(({ nodeType }) => nodeType === 3).map(({ text }) => text),
        ...attributes.map((name) => element.getAttribute(name) ?? ''),
      ]),
    ...root.querySelectorAll(described).map((meta) => meta.getAttribute('content')),
  ];
}

/**
 * The pieces of pseudo-language text that still hold a plain word. `allowed` lists what people typed, and proper names.
 */
export function withEnglishWords(texts, allowed) {
  const known = [...new Set([...allowed, ...fromIntl])].sort((one, other) => other.length - one.length);
  const escape = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const anyKnown = new RegExp(`(?<![a-z])(${known.map(escape).join('|')})(?![a-z])`, 'g');
  const linksAndCodes =
    /\S*(:\/\/|:\d+\/|@|\w\.[a-z]{2,4}\b|^\/\w)\S*|\b[a-f\d]{8}\b|\b[A-Z\d]{3,}([- ][A-Z\d]{3,})+\b/g;
  return texts
    .map((text) => text.trim())
    .filter((text) => /[a-z]{2}/i.test(text.replace(linksAndCodes, '').replace(anyKnown, '')));
}
