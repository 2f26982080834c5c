import { dirname, join } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import { currentLanguage } from '~/lib/language/current-language';
import { directionOf } from '~/lib/language/languages';
import { DrawableText } from './drawable-text';
import { fontIndexPath, readFontIndex } from './font-index.server';
import fontsModule from './text/fonts.typ?raw';
import longWordsModule from './text/long-words.typ?raw';
import { rankRegions } from './rank-regions';
import textModule from './text.typ?raw';

export interface TypesetRequest {
  /** Our own Typst source, by file name. It starts at `main.typ`, and any file may import `/text.typ`. */
  sources: Record<string, string> & { 'main.typ': string };
  /**
   * Reaches the source as `data`, in `/text.typ`. Users' text goes only here, where it is never read as markup. What
   * cannot be drawn is left out of every string.
   */
  data: object;
  /** The only folder that the source can read, for its pictures. A document with none needs no folder. */
  folder?: string;
}

export interface TypesetDocument {
  pageCount: number;
  pdf(): Buffer;
  /** Every page in one drawing, from the top down, with its letters as outlines. */
  svg(): string;
  /** The value of each `metadata` element that has this label, in order. */
  query<Value>(label: string): Value[];
}

const modules = {
  'text.typ': textModule,
  'text/fonts.typ': fontsModule,
  'text/long-words.typ': longWordsModule,
};
const packageName = /"@[\w-]+\/[\w-]+:/;

/** The document is in the current language. It blocks its thread, so call it only in a task. */
export async function typeset({ sources, data, folder }: TypesetRequest): Promise<TypesetDocument> {
  if (Object.values(sources).some((source) => packageName.test(source)))
    throw new Error('A document may not use a Typst package, which Typst would download');

  const inputs = await inputsFor(data);
  const fontFolder = dirname(fontIndexPath());
  const workspace = folder ?? fontFolder;
  // A compiler remembers the files that it has read, so each document has its own.
  const compiler = NodeCompiler.create({ workspace, fontArgs: [{ fontPaths: [fontFolder] }] });
  for (const [name, source] of Object.entries({ ...sources, ...modules }))
    compiler.addSource(join(workspace, name), source);

  /** Typst's cache belongs to the process, and would otherwise hold every document's words and pictures. */
  function withoutCaching<Result>(work: () => Result): Result {
    try {
      return work();
    } finally {
      compiler.evictCache(0);
    }
  }

  const compiled = withoutCaching(() =>
    compiler.compile({ mainFilePath: join(workspace, 'main.typ'), inputs }),
  );
  const document = compiled.result;
  if (!document)
    throw new Error(`Typesetting failed: ${JSON.stringify(compiled.takeError()?.shortDiagnostics)}`);
  return {
    pageCount: document.numOfPages,
    pdf: () => withoutCaching(() => compiler.pdf(document)),
    svg: () => withoutCaching(() => compiler.plainSvg(document)),
    query: <Value>(label: string) =>
      withoutCaching(() => compiler.query(document, { selector: `<${label}>`, field: 'value' }) as Value[]),
  };
}

async function inputsFor(data: object): Promise<Record<string, string>> {
  const { fonts, regions } = await readFontIndex();
  const language = currentLanguage();
  const direction = directionOf(language);
  const drawable = new DrawableText(fonts);
  const draw = (text: string): string =>
    direction === 'rtl' ? drawable.keepingIsolates(text) : drawable.of(text);
  const json = JSON.stringify(data, (_, value: unknown) => (typeof value === 'string' ? draw(value) : value));
  return {
    data: json,
    lang: language.slice(0, 2),
    direction,
    families: JSON.stringify(Object.fromEntries(fonts.map(({ id, family }) => [id, family]))),
    regions: JSON.stringify(rankRegions(json, regions, language)),
  };
}
