import type { ReactNode } from 'react';
import type { OwnItem } from './album';
import type { AlbumChange } from './use-album-change';

interface Props {
  change: AlbumChange;
  item: OwnItem;
  intent: string;
  className: string;
  children: ReactNode;
}

export function ChangeForm({ change, item, intent, className, children }: Props): ReactNode {
  return (
    <change.Form method="post" className={className}>
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="item" value={item.id} />
      {children}
    </change.Form>
  );
}
