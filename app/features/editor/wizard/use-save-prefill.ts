import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router';
import type { Notice } from '~/lib/notice';
import { showNotice } from '~/ui/toast';
import { draftPath } from './drafts/draft';

/**
 * Saves the theme or quote from the query string, then removes it from the URL, so that a reload cannot undo
 * a later change.
 */
export function useSavePrefill(chosen: Notice | null, draftId: string, save: () => void): void {
  const navigate = useNavigate();
  const accept = useEffectEvent((notice: Notice) => {
    save();
    showNotice(notice);
    void navigate(draftPath(draftId), { replace: true });
  });
  useEffect(() => {
    if (chosen) accept(chosen);
  }, [chosen]);
}
