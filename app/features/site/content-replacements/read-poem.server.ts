import type { Poem } from '../guides/guide';
import { strictObjectSchema, readYaml, nonEmptyText } from './read-yaml.server';

const schema = strictObjectSchema({
  title: nonEmptyText,
  author: nonEmptyText,
  note: nonEmptyText.default(''),
  text: nonEmptyText,
});

export function readPoem(yaml: string): Poem {
  const { text, ...credits } = readYaml(yaml, schema);
  return { ...credits, stanzas: text.split(/\n\s*\n/).map((stanza) => stanza.split('\n')) };
}
