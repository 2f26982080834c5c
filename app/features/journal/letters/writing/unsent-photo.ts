import { readKeptFiles, replaceKeptFiles } from '~/lib/browser/kept-files';

/** Keeps a chosen photo on the device until the server has it, under the id of its letter. */
export class UnsentPhoto {
  private kept: { letterId: string; file: File } | undefined;

  get file(): File | undefined {
    return this.kept?.file;
  }

  keep(letterId: string, file: File): void {
    const before = this.kept;
    if (before?.letterId === letterId && before.file === file) return;
    this.kept = { letterId, file };
    void replaceKeptFiles(prefixOf(letterId), [file]);
    if (before && before.letterId !== letterId) void replaceKeptFiles(prefixOf(before.letterId), []);
  }

  forget(): void {
    if (this.kept) void replaceKeptFiles(prefixOf(this.kept.letterId), []);
    this.kept = undefined;
  }

  /** Takes up what an earlier visit left, unless another photo has been chosen meanwhile. */
  async restore(letterId: string): Promise<File | undefined> {
    const file = (await readKeptFiles(prefixOf(letterId)))[0]?.file;
    if (this.kept || !(file instanceof File)) return undefined;
    this.kept = { letterId, file };
    return file;
  }
}

function prefixOf(letterId: string): string {
  return `letter-photo.${letterId}.`;
}
