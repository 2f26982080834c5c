import type { ReactNode } from 'react';
import type { OwnAlbumItem } from '../album';
import type { AlbumChange } from './use-album-change';

interface Props {
  change: AlbumChange;
  item: OwnAlbumItem;
  intent: string;
  className: string;
  children: ReactNode;
}

export function ItemChangeForm({ change, item, intent, className, children }: Props): ReactNode {
  return (
    <change.Form method="post" className={className}>
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="item" value={item.id} />
      {children}
    </change.Form>
  );
}
