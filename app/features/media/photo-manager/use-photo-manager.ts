import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { href } from 'react-router';
import { postJson, getJson } from '~/lib/browser/fetch-json';
import { showNotice } from '~/ui/toast';
import { useOnMount } from '~/ui/use-on-mount';
import { formPhotoCount, likelyKind, wizardPhotoBytes, wizardPhotoCount } from '../limits';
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
  /** `photos`, with each that was just removed still in its place. */
  tiles: { photo: OwnMediaItem; isRemoved: boolean }[];
  /** Reads the photos again, after something other than this form may have changed them. */
  refresh: () => void;
  /** Takes the server's answer to a change that was sent from elsewhere in the form. */
  show: (saved: SavedPhotos) => void;
}

interface Options {
  memorialId: string;
  initial: SavedPhotos;
  /**
   * Saves the draft that the photos belong to. Given only in the wizard, and turns on the wizard's limits.
   */
  saveDraft?: () => Promise<unknown>;
  /** A photo that is picked by itself becomes the main photo. */
  picksMain?: boolean;
}

export function usePhotoManager({ memorialId, initial, saveDraft, picksMain }: Options): PhotoManagerState {
  const [saved, setSaved] = useState(initial);
  const [problem, setProblem] = useState<PhotoManagerState['problem']>(null);
  const [removed, setRemoved] = useState<{ photo: OwnMediaItem; index: number }[]>([]);
  const nextIsMain = useRef(false);
  const path = href('/memorial/:id/photos', { id: memorialId });
  const uploads = useUploads({
    memorialId,
    screen: 'form',
    concurrency: 1,
    beforeEach: saveDraft,
    onUnpacked: refresh,

    onAdded(photo, duplicate) {
      if (photo.kind && photo.kind !== 'photo') {
        showNotice({ title: t`Added to the album`, description: photo.filename });
        return;
      }
      setSaved((current) => ({ ...current, ...withPhoto(current, photo, duplicate) }));
      if (nextIsMain.current) arrange('main', photo.id);
    },
  });
  const tiles = saved.photos
    .filter(({ id }) => !removed.some(({ photo }) => photo.id === id))
    .map((photo) => ({ photo, isRemoved: false }));
  for (const { photo, index } of removed) tiles.splice(index, 0, { photo, isRemoved: true });

  function refresh(): void {
    void getJson<SavedPhotos>(path).then((reply) => {
      if (reply.ok) setSaved(reply.data);
      else if (reply.status === 404) setSaved({ photos: [], count: 0 });
    });
  }

  function arrange(intent: string, photoId: string): void {
    setProblem(null);
    const index = tiles.findIndex(({ photo }) => photo.id === photoId);
    const tile = tiles[index];
    void postJson<SavedPhotos>(path, new URLSearchParams({ intent, photo: photoId, undoable: 'on' })).then(
      (reply) => {
        if (!reply.ok) {
          setProblem({ title: t`Error`, description: reply.message });
          return;
        }
        setSaved(reply.data);
        setRemoved((current) =>
          [
            ...current.filter(({ photo }) => photo.id !== photoId),
            ...(intent === 'remove' && tile ? [{ photo: tile.photo, index }] : []),
          ].sort((one, other) => one.index - other.index),
        );
      },
    );
  }

  // An upload that went on after this form was left may have finished while the form was loading again.
  useOnMount(() => {
    if (uploads.added + uploads.zips.length > 0) refresh();
  });

  const room = saveDraft ? wizardPhotoCount - saved.count - uploads.pending : Infinity;

  return {
    memorialId,
    ...saved,
    uploads,
    problem,
    tiles,
    refresh,
    arrange,
    show: setSaved,
    busy: uploads.pending > 0,
    full: room <= 0,
    add(files) {
      setProblem(null);
      nextIsMain.current = Boolean(picksMain) && files.length + uploads.pending === 1;
      if (files.length <= room) {
        uploads.add(files, {
          holdBack: (file) =>
            saveDraft && file.size > wizardPhotoBytes && likelyKind(file) !== 'zip'
              ? { ...uploadRejections.largeForWizard(file.name), remedy: 'add-anyway' }
              : null,
        });
        return;
      }
      setProblem({
        ...uploadRejections.tooMany(),
        addAll() {
          setProblem(null);
          uploads.add(files, { toAlbum: true });
        },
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
