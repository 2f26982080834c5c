import { t } from '@lingui/core/macro';
import { use, type ReactNode } from 'react';
import { PhaseContext } from '~/features/memorials/phase-context';
import type { OwnAlbumItem } from '../album';
import { albumWording } from '../album-wording';
import { ItemChangeForm } from './item-change-form';
import type { AlbumChange } from './use-album-change';

export function LastDaysVeilForm({ item, change }: { item: OwnAlbumItem; change: AlbumChange }): ReactNode {
  const words = albumWording(use(PhaseContext));
  const kind = item.kind === 'video' ? 'video' : 'photo';
  return (
    <ItemChangeForm
      item={item}
      change={change}
      intent={item.veiled ? 'unveil' : 'veil'}
      className="grid gap-2 border-t border-line pt-5"
    >
      <button aria-describedby="last-days-hint" className="button-outline px-4">
        <span key={String(item.veiled)}>{item.veiled ? t`Remove the veil` : words.veil.button}</span>
      </button>
      <p key={String(item.veiled)} id="last-days-hint" className="text-sm text-soft">
        {item.veiled
          ? words.veil.isOn[kind]
          : kind === 'video'
            ? t`If this video is hard to see, it can stay veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline.`
            : t`If this photo is hard to see, it can stay veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline.`}
      </p>
    </ItemChangeForm>
  );
}
