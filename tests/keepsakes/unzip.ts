import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl from 'yauzl';

/** Each entry's content, by path. */
export async function unzip(bytes: Buffer) {
  const zip = await promisify(yauzl.fromBuffer)(bytes);
  const entries = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const files = new Map();
  for (const entry of entries) {
    const content = await buffer(await promisify(zip.openReadStream.bind(zip))(entry));
    files.set(entry.fileName, { content });
  }
  return files;
}
