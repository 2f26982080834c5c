import { useState, type RefObject } from 'react';
import { keptInput } from '~/lib/browser/kept-input';
import type { StoredValue } from '~/lib/browser/stored-value';
import { formatDate } from '~/lib/dates/partial-date';
import { changesFrom, textOf } from '~/lib/form';
import { useLocalDay } from '~/ui/local-date';
import { useOnMount } from '~/ui/use-on-mount';
import type { GoodbyeFields, GoodbyePageData } from './goodbye';

/** It is kept by revision, so a date that was typed before an Undo is not offered when the day does come. */
function keptGoodbye({ memorialId, revision }: GoodbyePageData): StoredValue<Partial<GoodbyeFields>> {
  return keptInput(`goodbye.${memorialId}.${revision}`, 'tab');
}

/**
 * Keeps only what the person chose. `useKeptFields` would also keep today's date once this device corrects the
 * server's, and offer it again on a later day.
 */
export function useGoodbyeFields(
  page: GoodbyePageData,
  sent: GoodbyeFields | undefined,
  form: RefObject<HTMLFormElement | null>,
): [GoodbyeFields, (changes: Partial<GoodbyeFields>) => void] {
  const [chosen, setChosen] = useState<Partial<GoodbyeFields>>(sent ?? {});
  const fields = { passingDate: formatDate(useLocalDay() ?? page.today), makePrivate: '', ...chosen };

  function change(changes: Partial<GoodbyeFields>): void {
    setChosen({ ...chosen, ...changes });
    keptGoodbye(page).write({ ...chosen, ...changes });
  }

  useOnMount(() => {
    const shown = new FormData(form.current ?? undefined);
    const early = { passingDate: textOf(shown, 'passingDate'), makePrivate: textOf(shown, 'makePrivate') };
    change({ ...keptGoodbye(page).read(), ...sent, ...changesFrom(fields, early) });
  });

  return [fields, change];
}
