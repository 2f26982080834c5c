import { realLanguages, type Language } from '~/lib/language/languages';
import type { Config } from '~/platform/config.server';
import {
  nameInLanguage,
  openContentFolder,
  type ContentFolder,
  type Replacements,
} from '~/platform/content-folder.server';
import { readMarkdownPage } from '../guides/markdown.server';
import { site } from '../guides/with-site-name';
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
  const byLanguage: Replacements['byLanguage'] = {};
  for (const language of realLanguages) byLanguage[language] = await readFiles(folder, language);
  return { ...(await readFiles(folder)), byLanguage };
}

async function readFiles(folder: ContentFolder, language?: Language): Promise<Replacements> {
  const read: ContentFolder['read'] = (name, parse) =>
    folder.read(language ? nameInLanguage(name, language) : name, parse);
  // Otherwise the Spanish "a {site}" would be taken for an English article.
  const readPolicy = (text: string): ReturnType<typeof readMarkdownPage> =>
    readMarkdownPage(language && language !== 'en' ? text.replaceAll('{site}', site) : text);
  const quotes = await read('quotes.yaml', readQuotes);
  return {
    policies: { privacy: await read('privacy.md', readPolicy), terms: await read('terms.md', readPolicy) },
    dailyQuotes: quotes?.daily ?? {},
    guideQuotes: quotes?.guides ?? {},
    poem: await read('poem.yaml', readPoem),
    supportLines: await read('support-lines.yaml', readSupportLines),
  };
}
