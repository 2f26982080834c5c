import { useRef, useState } from 'react';
import { postJson } from '~/lib/fetch-json';
import { showNotice } from '~/ui/toast';
import { wizardPhotoBytes, wizardPhotoCount } from './limits';
import type { OwnPhoto } from './picture';
import { useUploads, type Uploads } from './upload/use-uploads';
import { refusals, type UploadRefusal } from './upload-refusals';

/** The photos in the wizard and the edit form. */
export interface Photos {
  memorialId: string;
  photos: OwnPhoto[];
  uploads: Uploads;
  busy: boolean;
  full: boolean;
  /** With `addAll` when a batch was too many for the wizard. */
  problem: (UploadRefusal & { addAll?: () => void }) | null;
  add: (files: File[]) => void;
  arrange: (intent: string, photoId: string) => void;
}

interface Options {
  memorialId: string;
  initial: OwnPhoto[];
  /** In the wizard, where its limits apply: saves the draft that the photos belong to. */
  saveDraft?: () => Promise<unknown>;
}

export function usePhotos({ memorialId, initial, saveDraft }: Options): Photos {
  const [photos, setPhotos] = useState(initial);
  const [problem, setProblem] = useState<Photos['problem']>(null);
  const toAlbum = useRef(false);
  const uploads = useUploads({
    memorialId,
    atOnce: 1,
    beforeEach: saveDraft,
    toAlbum: () => toAlbum.current,
    onAdded(photo) {
      if (photo.kind && photo.kind !== 'photo')
        showNotice({ title: 'Added to the album', description: photo.filename });
      else
        setPhotos((current) => (current.some(({ id }) => id === photo.id) ? current : [...current, photo]));
    },
  });
  const room = saveDraft ? wizardPhotoCount - photos.length - uploads.pending : Infinity;

  function refuse(reason: NonNullable<Photos['problem']>): void {
    setProblem(reason);
    showNotice({ ...reason, tone: 'error' });
  }

  return {
    memorialId,
    photos,
    uploads,
    problem,
    busy: uploads.pending > 0,
    full: room <= 0,
    add(files) {
      setProblem(null);
      if (files.length <= room) {
        uploads.add(files, (file) =>
          saveDraft && file.size > wizardPhotoBytes
            ? { ...refusals.largeForWizard(file.name), remedy: 'add-anyway' }
            : null,
        );
        return;
      }
      refuse({
        ...refusals.tooMany(),
        addAll() {
          toAlbum.current = true;
          setProblem(null);
          uploads.add(files);
        },
      });
    },
    arrange(intent, photoId) {
      setProblem(null);
      const body = new URLSearchParams({ intent, photo: photoId });
      void postJson<{ photos: OwnPhoto[] }>(`/memorial/${memorialId}/photos`, body).then((reply) => {
        if (reply.ok) setPhotos(reply.data.photos);
        else refuse({ title: 'Error', description: reply.message });
      });
    },
  };
}
