import { keptInput } from '~/lib/browser/kept-input';
import { textOf } from '~/lib/form';
import { keptWordsName, type HandoverWords } from './giving';

/** After a request that worked. Saved words need no keeping, and a withdrawn link's return to the form. */
export function updateKeptWords(memorialId: string, sent: FormData): void {
  const kept = keptInput<Partial<HandoverWords>>(keptWordsName(memorialId));
  const intent = textOf(sent, 'intent');
  if (intent === 'withdraw') kept.write({ ...wordsIn(sent), ...kept.read() });
  else if (intent !== 'replace') kept.clear();
}

export function wordsIn(form: FormData): HandoverWords {
  return { fromName: textOf(form, 'fromName'), note: textOf(form, 'note').replaceAll('\r\n', '\n') };
}
