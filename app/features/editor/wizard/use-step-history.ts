import { useRef, useEffect } from 'react';
import { useLocation } from 'react-router';
import { goBackQuietly } from '~/lib/browser/back-button';
import { draftPath, readStep } from './drafts/draft';

/** Stored with each of the wizard's entries in the history. `depth` is how many of them come before this one. */
interface StepEntry {
  draftId: string;
  step: number;
  depth: number;
}

function currentEntry(): StepEntry | undefined {
  return (history.state as { wizard?: StepEntry } | null)?.wizard;
}

/**
 * Gives each step an entry in the history, so a phone's Back button goes back a step and not out of the wizard.
 * Once the draft is begun, each entry's URL names it, so that a reload cannot open another.
 */
export function useStepHistory(
  draftId: string,
  isBegun: boolean,
  step: number,
  setStep: (step: number) => void,
): (step: number) => void {
  const depth = useRef<number>(undefined);
  const { key } = useLocation();

  // The router replaces the entry's state after a failed request, which `key` shows.
  useEffect(() => {
    const entry = currentEntry();
    depth.current ??= entry?.draftId === draftId ? entry.depth : 0;
    const wizard: StepEntry = { draftId, step, depth: depth.current };
    history.replaceState({ ...history.state, wizard }, '', isBegun ? draftPath(draftId) : undefined);
  }, [draftId, isBegun, step, key]);

  useEffect(() => {
    const follow = (event: PopStateEvent): void => {
      const entry = currentEntry();
      if (entry?.draftId !== draftId) return;
      event.stopImmediatePropagation();
      // These are the steps of a draft that has been discarded, so Back passes them all.
      if (!isBegun && entry.depth !== depth.current) {
        history.go(-entry.depth - 1);
        return;
      }
      depth.current = entry.depth;
      setStep(readStep(entry.step));
    };
    addEventListener('popstate', follow, { capture: true });
    return () => {
      removeEventListener('popstate', follow, { capture: true });
    };
  }, [draftId, isBegun, setStep]);

  return (next) => {
    depth.current = (depth.current ?? 0) + 1;
    const wizard: StepEntry = { draftId, step: next, depth: depth.current };
    history.pushState({ ...history.state, wizard }, '');
    setStep(next);
    window.scrollTo(0, 0);
  };
}

/** Returns to the wizard's first entry, for the published page to replace. Back then leads to where the person began. */
export function rewindStepHistory(): Promise<void> {
  return goBackQuietly(() => currentEntry()?.depth ?? 0);
}
