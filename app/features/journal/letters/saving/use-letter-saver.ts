import { useEffect, useState } from 'react';
import { combineTyped } from '~/lib/browser/kept-input';
import { useOnMount } from '~/ui/use-on-mount';
import type { LetterSave, RefusedLetter } from './letter-save';
import { LetterSaver, type SaverState } from './letter-saver';

export const letterFieldId = 'letter';

interface Options {
  memorialId: string;
  opened: LetterSave;
  writerIds: string[];
  /** The address names this letter, so no other may take its place. */
  isChosen: boolean;
  refused: RefusedLetter | undefined;
}

export function useLetterSaver({
  memorialId,
  opened,
  writerIds,
  isChosen,
  refused,
}: Options): [SaverState, LetterSaver] {
  const problem = refused?.problem === 'photo' ? undefined : refused?.problem;
  const [state, setState] = useState<SaverState>({
    letter: refused?.letter ?? opened,
    status: problem ?? (refused || opened.text ? 'saved' : 'untouched'),
    isOnDevice: false,
    isKeptApart: false,
  });
  const [saver] = useState(() => new LetterSaver(memorialId, state, setState));

  useOnMount(() => {
    const shown = saver.state.letter;
    const early = (document.getElementById(letterFieldId) as HTMLTextAreaElement).value;
    const isFree = !isChosen && !refused && (early === shown.text || shown.text === '');
    const kept = saver.backup.take(writerIds, ({ id }) => id === shown.id || isFree);
    const text = combineTyped(shown.text, kept?.text, early, true);
    if (kept || problem) saver.resume({ ...(kept ?? shown), text });
    else if (text !== shown.text) saver.type(text);
  });
  useEffect(() => saver.schedule.flushOnLeaving(), [saver]);

  return [state, saver];
}
