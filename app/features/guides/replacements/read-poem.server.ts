import type { Poem } from '../guide';
import { named, readYaml, words } from './read-yaml.server';

const schema = named({ title: words, author: words, note: words.default(''), text: words });

export function readPoem(yaml: string): Poem {
  const { text, ...credits } = readYaml(yaml, schema);
  return { ...credits, stanzas: text.split(/\n\s*\n/).map((stanza) => stanza.split('\n')) };
}
