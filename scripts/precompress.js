import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const compressible = /\.(css|html|ico|js|json|mjs|svg|ttf|txt|wasm|webmanifest|xml)$/;

/**
 * Writes .br and .gz copies beside each file that they make smaller, so that serving it costs no compression.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function precompress(folder) {
  const names = await readdir(folder, { recursive: true });
  await Promise.all(
    names.filter((name) => compressible.test(name)).map((name) => compress(join(folder, name))),
  );
}

/**
 * @param {string} path
 * @returns {Promise<void>}
 */
async function compress(path) {
  const content = await readFile(path);
  const copies = {
    br: await promisify(brotliCompress)(content),
    gz: await promisify(gzip)(content, { level: 9 }),
  };
  for (const [extension, copy] of Object.entries(copies)) {
    if (copy.length < content.length) await writeFile(`${path}.${extension}`, copy);
  }
}
