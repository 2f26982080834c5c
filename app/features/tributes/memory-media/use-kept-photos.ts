import { useState, useEffect } from 'react';

/** The photos chosen for a memory, kept on the device until it is sent. Undefined until they have been read. */
export function useKeptPhotos(
  keptAs: string,
  hasKept: boolean,
): [File[] | undefined, (photos: File[]) => void] {
  const [photos, setPhotos] = useState<File[]>();
  const prefix = `${keptAs}.`;

  useEffect(() => {
    if (!hasKept || photos) return;
    // Most visits never load the storage code.
    import('~/lib/browser/kept-files')
      .then(({ readKeptFiles }) => readKeptFiles(prefix))
      .then(
        (kept) => {
          setPhotos(
            (chosen) => chosen ?? kept.map(({ file }) => file).filter((file) => file instanceof File),
          );
        },
        () => undefined,
      );
  }, [hasKept, photos, prefix]);

  return [
    hasKept ? photos : (photos ?? []),
    (chosen) => {
      setPhotos(chosen);
      void import('~/lib/browser/kept-files').then(
        ({ replaceKeptFiles }) => replaceKeptFiles(prefix, chosen),
        () => undefined,
      );
    },
  ];
}
