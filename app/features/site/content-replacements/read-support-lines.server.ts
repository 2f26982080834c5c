import { z } from 'zod';
import type { Replacements } from '~/platform/content-folder.server';
import { proseAsHtml } from '../guides/markdown.server';
import { strictObjectSchema, readYaml, nonEmptyText } from './read-yaml.server';

const phone = nonEmptyText.regex(
  /^\+?(?:[ ().-]*\d){3,15}$/,
  'must be a number to dial, such as 0800 096 6606 or +1 508 839 7966',
);

const service = strictObjectSchema({
  name: nonEmptyText,
  about: nonEmptyText.default(''),
  phone: phone.transform((shown) => ({ shown, dial: digitsToDial(shown) })).optional(),
  site: nonEmptyText
    .pipe(z.url({ protocol: /^https?$/, error: 'must start with https:// or http://' }))
    .optional(),
}).refine((line) => line.phone ?? line.site, 'needs a "phone" or a "site"');

const schema = strictObjectSchema({
  services: z.array(service, 'must be a list of services').min(1, 'has no services'),
  crisis: nonEmptyText,
});

export function readSupportLines(yaml: string): Replacements['supportLines'] {
  const lines = readYaml(yaml, schema);
  // Called only to validate, so that unsafe Markdown fails at startup and not when someone needs the number.
  proseAsHtml(lines.crisis);
  return lines;
}

/** In +44 (0)20, the 0 is dialed only from inside the country. */
function digitsToDial(shown: string): string {
  return shown.replace(/^(\+\d+ ?)\(0\)/, '$1').replace(/[^\d+]/g, '');
}
