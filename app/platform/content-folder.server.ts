import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { currentLanguage } from '~/lib/language/current-language';
import { realLanguages, type Language } from '~/lib/language/languages';
import { decodeText } from '~/lib/text/decode-text.server';
import { StartupError, type Config } from './config.server';

type QuoteLists = Record<string, { text: string; author: string }[]>;

export interface SupportService {
  name: string;
  about: string;
  phone?: { shown: string; dial: string } | undefined;
  site?: string | undefined;
}

/** The operator's own text, which replaces the built-in text. */
export interface Replacements {
  policies: Record<string, { title: string; html: string } | undefined>;
  dailyQuotes: QuoteLists;
  /** Keyed by a guide's slug, then by a section's heading. */
  guideQuotes: Record<string, QuoteLists>;
  poem?: { title: string; author: string; note: string; stanzas: string[][] } | undefined;
  /** `crisis` is Markdown. */
  supportLines?: { services: SupportService[]; crisis: string } | undefined;
  /** From files such as `privacy.es.md`. */
  byLanguage?: Partial<Record<Language, Replacements>>;
}

/** Whatever the operator has written for the current language, and their general text for the rest. */
export function replacementsInLanguage({ byLanguage, ...general }: Replacements): Replacements {
  const own = byLanguage?.[currentLanguage()];
  if (!own) return general;
  return {
    policies: {
      privacy: own.policies.privacy ?? general.policies.privacy,
      terms: own.policies.terms ?? general.policies.terms,
    },
    dailyQuotes: { ...general.dailyQuotes, ...own.dailyQuotes },
    guideQuotes: Object.fromEntries(
      Object.keys({ ...general.guideQuotes, ...own.guideQuotes }).map((slug) => [
        slug,
        { ...general.guideQuotes[slug], ...own.guideQuotes[slug] },
      ]),
    ),
    poem: own.poem ?? general.poem,
    supportLines: own.supportLines ?? general.supportLines,
  };
}

/** An error in a content file's text. `ContentFolder.read` adds the file's path to the message. */
export class ContentError extends Error {}

export interface ContentFolder {
  /** Undefined when there is no such file. */
  read<Content>(name: string, parse: (text: string) => Content): Promise<Content | undefined>;
}

/**
 * Rejects a text file whose name is not in `known`. Otherwise a misnamed privacy policy would be ignored, and
 * the built-in one shown without warning.
 */
export async function openContentFolder(config: Config, known: string[]): Promise<ContentFolder> {
  const folder = contentFolderOf(config);
  const names = await listFiles(folder, config);
  const allowed = known.flatMap((name) => [name, ...realLanguages.map((each) => nameInLanguage(name, each))]);
  const stray = names.find(
    (name) => /^[^.].*\.(md|markdown|ya?ml|txt)$/i.test(name) && !allowed.includes(name),
  );
  if (stray) {
    throw new StartupError(
      `${join(folder, stray)}: the name must be one of ${known.join(', ')}. It may have a language before its ending, as in privacy.es.md: ${realLanguages.join(', ')}.`,
    );
  }

  return {
    async read(name, parse) {
      if (!names.includes(name)) return undefined;
      const path = join(folder, name);
      try {
        return parse(await readText(path));
      } catch (error) {
        throw error instanceof ContentError ? new StartupError(`${path}: ${error.message}`) : error;
      }
    },
  };
}

export function nameInLanguage(name: string, language: Language): string {
  return name.replace('.', `.${language}.`);
}

export function contentFolderOf(config: Config): string {
  return resolve(config.CONTENT_DIR ?? join(config.DATA_DIR, 'content'));
}

async function listFiles(folder: string, config: Config): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' && !config.CONTENT_DIR) return [];
    throw new StartupError(`CONTENT_DIR could not be read: ${message}`);
  }
}

async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new ContentError(`it could not be read (${(error as Error).message}).`);
  });
  const text = decodeText(bytes);
  // UTF-16 without a byte order mark can be valid UTF-8, but is full of NULs.
  if (text === null || text.includes('\0')) throw new ContentError('it must be saved as UTF-8 text.');
  if (!text.trim()) throw new ContentError('it is empty.');
  return text.replace(/\r\n?/g, '\n');
}
