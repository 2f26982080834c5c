import { json } from 'node:stream/consumers';
import type { FileStore } from '~/platform/storage/file-store.server';
import type { Spool, SpooledText } from './spool.server';
import type { ZipSource } from './zip-writer.server';

export interface StoredEntry {
  path: string;
  key: string;
  bytes: number;
}

/** A buffer is held until the download ends, so it must be one that all downloads share, such as a font. */
export type Piece = string | SpooledText | Buffer;

/** `shared` is a place in the plan's list of buffers. */
type ListedPiece = SpooledText | { shared: number; bytes: number };
type ListedEntry = StoredEntry | { path: string; bytes: number; pieces: ListedPiece[] };

const entriesPerPage = 200;

/**
 * What a zip will hold. Its text and the list of its entries wait in a spool, so a download holds little memory
 * however large it is, and however slowly it is read.
 */
export class ZipPlan {
  private readonly pages: SpooledText[] = [];
  private readonly shared: Buffer[] = [];
  private lastPage: ListedEntry[] = [];

  constructor(
    private readonly spool: Spool,
    private readonly files: FileStore,
    private readonly signal: AbortSignal,
  ) {}

  /** Puts text aside, to be a piece of an entry. Throws once the download is abandoned. */
  keep(text: string): Promise<SpooledText> {
    this.signal.throwIfAborted();
    return this.spool.append(text);
  }

  async add(path: string, content: Piece[]): Promise<void> {
    const pieces: ListedPiece[] = [];
    for (const piece of content) pieces.push(await this.listedFormOf(piece));
    await this.list({ path, pieces, bytes: pieces.reduce((sum, { bytes }) => sum + bytes, 0) });
  }

  addJson(path: string, value: unknown): Promise<void> {
    return this.add(path, [`${JSON.stringify(value, null, 2)}\n`]);
  }

  /** `folder` is empty, or ends in a slash. */
  async addStored(folder: string, entries: StoredEntry[]): Promise<void> {
    for (const entry of entries) await this.list({ ...entry, path: folder + entry.path });
  }

  async *sources(): AsyncGenerator<ZipSource> {
    for (const page of this.pages)
      for (const entry of (await json(this.spool.read(page))) as ListedEntry[]) yield this.sourceOf(entry);
    for (const entry of this.lastPage) yield this.sourceOf(entry);
  }

  private async listedFormOf(piece: Piece): Promise<ListedPiece> {
    if (typeof piece === 'string') return this.keep(piece);
    if (!Buffer.isBuffer(piece)) return piece;
    if (!this.shared.includes(piece)) this.shared.push(piece);
    return { shared: this.shared.indexOf(piece), bytes: piece.length };
  }

  private async list(entry: ListedEntry): Promise<void> {
    if (this.lastPage.push(entry) < entriesPerPage) return;
    this.pages.push(await this.keep(JSON.stringify(this.lastPage)));
    this.lastPage = [];
  }

  private sourceOf(entry: ListedEntry): ZipSource {
    return { path: entry.path, bytes: entry.bytes, open: () => this.contentOf(entry) };
  }

  /** A stored file is opened when its turn comes, and closed if the download ends first. */
  private async *contentOf(entry: ListedEntry): AsyncGenerator<Buffer> {
    if ('key' in entry) {
      yield* (await this.files.read(entry.key)) as AsyncIterable<Buffer>;
      return;
    }
    for (const piece of entry.pieces)
      yield* 'shared' in piece ? this.shared.slice(piece.shared, piece.shared + 1) : this.spool.read(piece);
  }
}
