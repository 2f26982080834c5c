import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { postJson } from '~/lib/browser/fetch-json';
import { choosePath } from './book-choices';
import { chooserWords, type ChooserView, type SavedPicks } from './chooser-view';

interface SavingPicks {
  form: RefObject<HTMLFormElement | null>;
  count: number;
  problem: string | null;
  /** Resolves to whether every box is now saved as it is shown. */
  save: () => Promise<boolean>;
}

/** Saves the form's boxes as they change, one request at a time. What fails to save is sent again with the next change. */
export function usePicks(view: ChooserView): SavingPicks {
  const form = useRef<HTMLFormElement>(null);
  const saved = useRef(new Set(view.checked));
  const queue = useRef(Promise.resolve(true));
  const [count, setCount] = useState(view.count);
  const [problem, setProblem] = useState<string | null>(null);

  async function send(boxes: HTMLInputElement[]): Promise<boolean> {
    const changed = boxes.filter(({ checked, value }) => checked !== saved.current.has(value));
    if (changed.length === 0) return true;
    const body = new URLSearchParams(changed.map(({ checked, value }) => [checked ? 'pick' : 'was', value]));
    const path = `${choosePath(view.memorialId, view.list)}/save`;
    const reply = await postJson<SavedPicks>(path, body, { keepalive: true });
    if (!reply.ok) {
      setProblem(t`Your last changes are not saved yet. ${{ reason: reply.message }}`);
      return false;
    }
    const { refused } = reply.data;
    for (const id of body.getAll('was')) saved.current.delete(id);
    for (const id of body.getAll('pick')) if (!refused.includes(id)) saved.current.add(id);
    for (const box of changed) if (refused.includes(box.value)) box.checked = false;
    setCount(reply.data.count);
    setProblem(refused.length > 0 ? chooserWords(view.pagePhase)[view.list].full : null);
    return refused.length === 0;
  }

  function save(): Promise<boolean> {
    const boxes = [...(form.current?.querySelectorAll<HTMLInputElement>('input[name=pick]') ?? [])];
    return (queue.current = queue.current.then(() => send(boxes)));
  }

  // For boxes that were tapped before the scripts arrived, or while there was no signal.
  const saveUnsaved = useEffectEvent(save);
  useEffect(() => {
    const retry = (): void => void saveUnsaved();
    retry();
    addEventListener('online', retry);
    return () => {
      removeEventListener('online', retry);
    };
  }, []);

  return { form, count, problem, save };
}
