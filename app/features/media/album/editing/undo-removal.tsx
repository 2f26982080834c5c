import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useHydrated } from '~/ui/use-hydrated';
import type { AlbumChange } from './use-album-change';

/** Asks for a removal that can be undone. A page without scripts has no Undo to offer. */
export function UndoableField(): ReactNode {
  return useHydrated() && <input type="hidden" name="undoable" value="on" />;
}

/** Stays at the foot of the screen until the next change, where it moves nothing. */
export function UndoRemoval({ change }: { change: AlbumChange }): ReactNode {
  const { item, removed } = change.data ?? {};
  if (!removed) return null;
  return (
    <change.Form
      method="post"
      data-sticky-bar
      className="card sticky bottom-4 z-30 mx-auto flex w-full max-w-xl items-center gap-3 py-2 pe-2 ps-5 shadow-lift"
    >
      <input type="hidden" name="item" value={item} />
      <p role="status" className="min-w-0 flex-1 truncate">{t`Removed ${{ fileName: removed }}`}</p>
      <button name="intent" value="restore" className="button-outline">
        {t`Undo`}
      </button>
    </change.Form>
  );
}
