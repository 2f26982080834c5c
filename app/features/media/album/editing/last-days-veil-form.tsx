import type { ReactNode } from 'react';
import { nounFor, type OwnAlbumItem } from '../album';
import { ItemChangeForm } from './item-change-form';
import type { AlbumChange } from './use-album-change';

export function LastDaysVeilForm({ item, change }: { item: OwnAlbumItem; change: AlbumChange }): ReactNode {
  const noun = nounFor(item);
  return (
    <ItemChangeForm
      item={item}
      change={change}
      intent={item.veiled ? 'unveil' : 'veil'}
      className="grid gap-2 border-t border-line pt-5"
    >
      <button aria-describedby="last-days-hint" className="button-outline px-4">
        <span key={String(item.veiled)}>
          {item.veiled ? 'Remove the veil' : 'Mark as from the last days'}
        </span>
      </button>
      <p key={String(item.veiled)} id="last-days-hint" className="text-sm text-soft">
        {item.veiled
          ? `This ${noun} is from the last days. It stays`
          : `If this ${noun} is hard to see, it can stay`}
        {' veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline.'}
      </p>
    </ItemChangeForm>
  );
}
