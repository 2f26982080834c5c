// What an entry's name alone says about it.

/** `folder` ends with its slash, and `extension` begins with its dot. */
export function splitPath(path: string): Record<'folder' | 'name' | 'stem' | 'extension', string> {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const name = path.slice(folder.length);
  const stem = name.lastIndexOf('.') > 0 ? name.slice(0, name.lastIndexOf('.')) : name;
  return { folder, name, stem, extension: name.slice(stem.length) };
}

const sideFileExtension =
  /\.(json|html?|css|js|csv|txt|md|xml|xmp|aae|plist|ini|db|dat|log|url|lnk|thm|lrv|moi|modd|moff|cpi|bdm|mpl|ifo|bup|srt|m3u8?)$/i;
/** Hidden files and folders, and the thumbnails that a Synology drive keeps. */
const systemFile = /(^|\/)(\.[^./]|@eaDir\/|Icon\r$)/;

/** What programs put beside photos, and nobody means to add. */
export function isSideFile(path: string): boolean {
  return sideFileExtension.test(path) || systemFile.test(path);
}

/** Takeout names its folders in the account's language. For others, each side file says so too. */
const deletedOrHiddenFolder =
  /(^|\/)(Trash|Bin|Papierkorb|Corbeille|Papelera|Cestino|Prullenbak|Lixeira|Kosz|Корзина|Recently Deleted|Locked Folder|\$RECYCLE\.BIN)\//i;

export function isInDeletedOrHiddenFolder(path: string): boolean {
  return deletedOrHiddenFolder.test(path);
}

/** Word, Excel, PowerPoint, OpenDocument, EPUB, Pages and Keynote files are all zips. */
export function isDocument(paths: string[]): boolean {
  return paths.some((path) => ['[Content_Types].xml', 'mimetype', 'Index/Document.iwa'].includes(path));
}

/** `memorial.json` alone could be the side file of a photo named memorial.jpg. */
export function isDownloadedCopy(paths: string[]): boolean {
  const photosNamedMemorial = new Set(
    paths
      .map(splitPath)
      .flatMap(({ folder, name, stem }) => (stem === 'memorial' && !isSideFile(name) ? [folder] : [])),
  );
  return paths
    .map(splitPath)
    .some(({ folder, name }) => name === 'memorial.json' && !photosNamedMemorial.has(folder));
}
