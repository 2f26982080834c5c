import { readdirSync } from 'node:fs';
import type { EntryContext } from 'react-router';
import { sourceLanguage, type Language } from '~/lib/language/languages';

let built: string[] | undefined;

/** The scripts that start a page to read. In development, every component needs React Router's runtime first. */
export function islandScripts({ manifest }: EntryContext, language: Language): string[] {
  if (import.meta.env.DEV) return [manifest.hmr?.runtime ?? '', '/app/entry.islands.ts'];
  return [builtScript(`islands.${language}`)];
}

/** English needs none. Nor do built islands, which have their words inside them. */
export function catalogScript(language: Language, isPageToRead: boolean): string | null {
  if (language === sourceLanguage) return null;
  if (import.meta.env.DEV) return `/.catalogs/${language}.json?import`;
  return isPageToRead ? null : builtScript(`messages.${language}`);
}

/** A built file's name ends in a hyphen and a hash of eight characters. */
function builtScript(name: string): string {
  built ??= readdirSync(new URL(/* @vite-ignore */ '../../client/assets', import.meta.url));
  const file = built.find((each) => each.replace(/-.{8}\.js$/, '') === name);
  if (!file) throw new Error(`The build has no script named ${name}.`);
  return `/assets/${file}`;
}
