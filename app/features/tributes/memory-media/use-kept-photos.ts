import { useState, useEffect } from 'react';

/** The photos chosen for a memory, kept on the device until it is sent. Most visits never load the storage code. */
export function useKeptPhotos(keptAs: string, hasKept: boolean): [File[], (photos: File[]) => void] {
  const [photos, setPhotos] = useState<File[]>();
  const prefix = `${keptAs}.`;

  useEffect(() => {
    if (!hasKept || photos) return;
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
    photos ?? [],
    (chosen) => {
      setPhotos(chosen);
      void import('~/lib/browser/kept-files').then(
        ({ replaceKeptFiles }) => replaceKeptFiles(prefix, chosen),
        () => undefined,
      );
    },
  ];
}
