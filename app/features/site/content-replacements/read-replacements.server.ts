import type { Config } from '~/platform/config.server';
import { openContentFolder, type Replacements } from '~/platform/content-folder.server';
import { readMarkdownPage } from '../guides/markdown.server';
import { readPoem } from './read-poem.server';
import { readQuotes } from './read-quotes.server';
import { readSupportLines } from './read-support-lines.server';

export async function readReplacements(config: Config): Promise<Replacements> {
  const folder = await openContentFolder(config, [
    'privacy.md',
    'terms.md',
    'quotes.yaml',
    'poem.yaml',
    'support-lines.yaml',
  ]);
  const quotes = await folder.read('quotes.yaml', readQuotes);
  return {
    policies: {
      privacy: await folder.read('privacy.md', readMarkdownPage),
      terms: await folder.read('terms.md', readMarkdownPage),
    },
    dailyQuotes: quotes?.daily ?? {},
    guideQuotes: quotes?.guides ?? {},
    poem: await folder.read('poem.yaml', readPoem),
    supportLines: await folder.read('support-lines.yaml', readSupportLines),
  };
}
