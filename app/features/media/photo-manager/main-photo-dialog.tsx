import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { getJson, type JsonReply } from '~/lib/browser/fetch-json';
import { Alert } from '~/ui/alert';
import { Dialog } from '~/ui/dialog';
import type { AlbumSlice } from '../album/album';
import { Veil } from '../gentle-mode/veil';
import type { MediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';

interface Props {
  memorialId: string;
  onChoose: (photoId: string) => void;
  onClose: () => void;
}

/** Every photo that can be the main one, a page at a time. Loaded by `lazyOverlay`, which makes Back close it. */
export default function MainPhotoDialog({ memorialId, onChoose, onClose }: Props): ReactNode {
  const [wanted, setWanted] = useState({ page: 1 });
  const [pages, setPages] = useState<MediaItem[][]>([]);
  const [reply, setReply] = useState<JsonReply<AlbumSlice>>();
  useEffect(() => {
    const { page } = wanted;
    void getJson<AlbumSlice>(memorialPath(memorialId, 'photos'), { page: String(page) }).then((answer) => {
      setReply(answer);
      if (answer.ok) setPages((known) => [...known.slice(0, page - 1), answer.data.photos]);
    });
  }, [memorialId, wanted]);
  const photos = [...new Map(pages.flat().map((photo) => [photo.id, photo])).values()];
  const hasMore = reply && (!reply.ok || reply.data.start + reply.data.photos.length < reply.data.total);

  return (
    <Dialog title={t`Choose the main photo`} closesOnBack={false} onClose={onClose}>
      <div className="-m-1 grid h-[55vh] grid-cols-1 content-start gap-3 overflow-y-auto p-1">
        {!reply && <p className="text-soft">{t`Loading`}</p>}
        <ul className="grid grid-cols-3 gap-1.5">
          {photos.map((photo, index) => (
            <li key={photo.id} className="relative isolate">
              <Veil item={photo} label={t`Photo ${{ number: index + 1 }}`} className="rounded-xl" />
              <button
                type="button"
                className="block w-full rounded-xl"
                onClick={() => {
                  onChoose(photo.id);
                  onClose();
                }}
              >
                <PhotoImage
                  photo={photo}
                  alt={photo.caption || t`Photo ${{ number: index + 1 }}`}
                  sizes="130px"
                  className="aspect-square w-full rounded-xl bg-tint! object-contain"
                />
              </button>
            </li>
          ))}
        </ul>
        {reply?.ok === false && <Alert>{reply.message}</Alert>}
        {hasMore && (
          <button
            type="button"
            className="button-outline"
            onClick={setWanted.bind(null, { page: pages.length + 1 })}
          >
            <span key={String(reply.ok)}>{reply.ok ? t`Show more` : t`Try again`}</span>
          </button>
        )}
      </div>
      <button type="button" className="button-outline mt-4 w-full" onClick={onClose}>
        {t`Cancel`}
      </button>
    </Dialog>
  );
}
