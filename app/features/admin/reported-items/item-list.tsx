import type { ReactNode } from 'react';
import { EmptyState, Pager } from '../console/console-parts';
import type { Paged } from '../console/paging';
import { ItemCard } from './item-card';
import type { ItemView } from './item-view';

export function ItemList({ items, whenEmpty }: { items: Paged<ItemView>; whenEmpty: string }): ReactNode {
  return (
    <>
      {items.entries.length === 0 && (
        <EmptyState>{items.page === 1 ? whenEmpty : 'There are no more.'}</EmptyState>
      )}
      <div className="grid grid-cols-1 gap-5">
        {items.entries.map((item) => (
          <ItemCard key={item.reference} item={item} />
        ))}
      </div>
      <Pager {...items} />
    </>
  );
}
