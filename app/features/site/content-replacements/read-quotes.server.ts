import { z } from 'zod';
import { quotes } from '~/features/memorials/quotes.server';
import type { Replacements } from '~/platform/content-folder.server';
import { guides } from '../guides/guides.server';
import { strictObjectSchema, readYaml, nonEmptyText } from './read-yaml.server';
import { hasBlock } from './with-replacements.server';

// These limits keep the text and author short enough for a tribute, where "Use in my memorial" puts them.
const quote = strictObjectSchema({
  text: nonEmptyText.max(800, 'is longer than 800 characters'),
  author: nonEmptyText.max(100, 'is longer than 100 characters'),
});
const list = z.array(quote, 'must be a list of quotes').min(1, 'has no quotes');

export function readQuotes(yaml: string): {
  daily?: Replacements['dailyQuotes'];
  guides?: Replacements['guideQuotes'];
} {
  const perGuide = guides.flatMap(({ slug, sections }) => {
    const headings = sections.filter((section) => hasBlock(section, 'quotes')).map(({ heading }) => heading);
    return headings.length > 0 ? [[slug, quoteListsSchema(headings).exactOptional()] as const] : [];
  });
  const schema = strictObjectSchema({
    daily: quoteListsSchema(Object.keys(quotes())).exactOptional(),
    guides: strictObjectSchema(Object.fromEntries(perGuide)).exactOptional(),
  });
  return readYaml(yaml, schema);
}

function quoteListsSchema(names: string[]): z.ZodType<Replacements['dailyQuotes']> {
  return strictObjectSchema(Object.fromEntries(names.map((name) => [name, list.exactOptional()])));
}
