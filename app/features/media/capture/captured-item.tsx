import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '~/ui/icon';
import { albumPath } from '../album/album';
import { ItemThumbnail } from '../album/item-thumbnail';
import type { OwnMediaItem } from '../media-item';
import type { CaptureList } from './view-capture-list.server';

function landing(isSound: boolean, showsAudio: boolean): { anchor?: string; words: string } {
  if (!isSound) return { anchor: 'photos', words: t`It is on the page, under Photos.` };
  if (showsAudio) return { anchor: 'audio', words: t`It is on the page, under Audio.` };
  return { words: t`It is in the album. Audio is switched off, so the page does not play it.` };
}

/** Shows what was captured, and where it went. */
export function CapturedItem({ list, item }: { list: CaptureList; item: OwnMediaItem }): ReactNode {
  const isSound = item.kind === 'audio';
  const { anchor, words } = landing(isSound, list.showsAudio);
  return (
    <div className="flex items-center gap-4 border-t border-line pt-4">
      {!isSound && (
        <div className="w-20 shrink-0">
          <ItemThumbnail item={item} sizes="80px" />
        </div>
      )}
      <div>
        <p className="flex gap-1.5 leading-snug font-semibold">
          <Icon name="check" className="mt-0.5 size-5 text-accent" />
          {words}
        </p>
        <p className="flex flex-wrap gap-x-4 text-sm *:inline-flex *:min-h-11 *:items-center">
          {anchor && (
            <Link to={`${list.pagePath}#${anchor}`} className="link">
              {t`See it there`}
            </Link>
          )}
          <Link to={`${albumPath(list.memorialId)}?edit=${item.id}`} className="link">
            {t`Change or remove`}
          </Link>
        </p>
      </div>
    </div>
  );
}
