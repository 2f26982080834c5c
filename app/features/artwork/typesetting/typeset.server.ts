import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import textModule from './text.typ?raw';

export interface TypesetRequest {
  /** Our own Typst source, by file name. It starts at `main.typ`, and any file may import `/text.typ`. */
  sources: Record<string, string> & { 'main.typ': string };
  /** Reaches the source as `data`, in `/text.typ`. Users' text goes only here, where it is never read as markup. */
  data: object;
  /** The only folder that the source can read, for its pictures. */
  folder: string;
}

export interface TypesetDocument {
  pageCount: number;
  pdf(): Buffer;
  /** Every page in one drawing, from the top down, with its letters as outlines. */
  svg(): string;
  /** The value of each `metadata` element that has this label, in order. */
  query<Value>(label: string): Value[];
}

const require = createRequire(import.meta.url);

/** It blocks its thread, so call it only in a task. */
export async function typeset({ sources, data, folder }: TypesetRequest): Promise<TypesetDocument> {
  const faces = ['400Regular', '400Regular_Italic', '500Medium'];
  const fontBlobs = await Promise.all(
    faces.map((face) => readFile(require.resolve(`@expo-google-fonts/lora/${face}/Lora_${face}.ttf`))),
  );
  const compiler = NodeCompiler.create({ workspace: folder, fontArgs: [{ fontBlobs }] });
  for (const [name, source] of Object.entries({ ...sources, 'text.typ': textModule }))
    compiler.addSource(`${folder}/${name}`, source);
  const compiled = compiler.compile({
    mainFilePath: `${folder}/main.typ`,
    inputs: { data: JSON.stringify(data) },
  });
  const document = compiled.result;
  if (!document)
    throw new Error(`Typesetting failed: ${JSON.stringify(compiled.takeError()?.shortDiagnostics)}`);
  return {
    pageCount: document.numOfPages,
    pdf: () => compiler.pdf(document),
    svg: () => compiler.plainSvg(document),
    query: <Value>(label: string) =>
      compiler.query(document, { selector: `<${label}>`, field: 'value' }) as Value[],
  };
}
