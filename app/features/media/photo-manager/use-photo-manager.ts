import { useRef, useState } from 'react';
import { href } from 'react-router';
import { postJson } from '~/lib/browser/fetch-json';
import { showNotice } from '~/ui/toast';
import { formPhotoCount, wizardPhotoBytes, wizardPhotoCount } from '../limits';
import type { OwnMediaItem, SavedPhotos } from '../media-item';
import { uploadRejections, type UploadRejection } from '../upload/upload-rejections';
import { useUploads, type Uploads } from '../upload/use-uploads';

/** The photos in the wizard and the edit form. */
export interface PhotoManagerState extends SavedPhotos {
  memorialId: string;
  uploads: Uploads;
  busy: boolean;
  full: boolean;
  /** Has `addAll` when a batch exceeded the wizard's photo count. */
  problem: (UploadRejection & { addAll?: () => void }) | null;
  add: (files: File[]) => void;
  arrange: (intent: string, photoId: string) => void;
}

interface Options {
  memorialId: string;
  initial: SavedPhotos;
  /**
   * Saves the draft that the photos belong to. Given only in the wizard, and turns on the wizard's limits.
   */
  saveDraft?: () => Promise<unknown>;
}

export function usePhotoManager({ memorialId, initial, saveDraft }: Options): PhotoManagerState {
  const [saved, setSaved] = useState(initial);
  const [problem, setProblem] = useState<PhotoManagerState['problem']>(null);
  const toAlbum = useRef(false);
  const uploads = useUploads({
    memorialId,
    concurrency: 1,
    beforeEach: saveDraft,
    toAlbum: () => toAlbum.current,
    onAdded(photo, duplicate) {
      if (photo.kind && photo.kind !== 'photo')
        showNotice({ title: 'Added to the album', description: photo.filename });
      else setSaved((current) => withPhoto(current, photo, duplicate));
    },
  });
  const room = saveDraft ? wizardPhotoCount - saved.count - uploads.pending : Infinity;

  return {
    memorialId,
    ...saved,
    uploads,
    problem,
    busy: uploads.pending > 0,
    full: room <= 0,
    add(files) {
      setProblem(null);
      if (files.length <= room) {
        uploads.add(files, (file) =>
          saveDraft && file.size > wizardPhotoBytes
            ? { ...uploadRejections.largeForWizard(file.name), remedy: 'add-anyway' }
            : null,
        );
        return;
      }
      setProblem({
        ...uploadRejections.tooMany(),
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
      void postJson<SavedPhotos>(href('/memorial/:id/photos', { id: memorialId }), body).then((reply) => {
        if (reply.ok) setSaved(reply.data);
        else setProblem({ title: 'Error', description: reply.message });
      });
    },
  };
}

function withPhoto({ photos, count }: SavedPhotos, photo: OwnMediaItem, duplicate: boolean): SavedPhotos {
  if (photos.some(({ id }) => id === photo.id)) return { photos, count };
  const all = [...photos, photo];
  const alreadyCounted = duplicate && count > photos.length;
  return {
    photos: [...all.slice(0, 1), ...all.slice(1).slice(1 - formPhotoCount)],
    count: alreadyCounted ? count : count + 1,
  };
}
