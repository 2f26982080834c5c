import { t } from '@lingui/core/macro';
import { useRef, useState, type ReactNode } from 'react';
import { combineTyped } from '~/lib/browser/kept-input';
import { second } from '~/lib/dates/time';
import { Alert } from '~/ui/alert';
import { TextArea } from '~/ui/text-area';
import { useHydrated } from '~/ui/use-hydrated';
import { useOnMount } from '~/ui/use-on-mount';
import { todayIn } from '../calendar-dates';
import type { GoodDaysView, RefusedDay } from '../good-days-view';
import { maxNoteLength } from '../limits';
import {
  applyChange,
  changeFromForm,
  isEmptyChange,
  noMood,
  noteProblem,
  type DayChange,
} from '../saving/day-change';
import { MoodButtons } from './mood-buttons';
import { ThingsEditor } from './things-editor';
import { TickList } from './tick-list';
import { UnsavedAlert } from './unsaved-alert';
import type { MyDays } from './use-my-days';
import type { Today } from './use-today';
import { ZoneChoice } from './zone-choice';

interface Props {
  view: GoodDaysView;
  date: string;
  today: Today;
  myDays: MyDays;
  refused: RefusedDay | undefined;
}

/** With scripts, each change is saved as it is made. Without them, any button sends the whole form. */
export function DayForm({ view, date, today, myDays, refused }: Props): ReactNode {
  const { outbox, storedOn, unsent, saved, failures } = myDays;
  const form = useRef<HTMLFormElement>(null);
  const [lastUsed, setLastUsed] = useState<'mood' | 'rest'>('mood');
  const sent = useHydrated() ? undefined : refused;
  const stored = storedOn(date);
  const entry = applyChange(stored, sent?.change ?? unsent[date] ?? {});
  const followsToday = view.openDate === null;
  const problem = noteProblem(entry.note);

  // What was typed or ticked before the scripts arrived, or was refused without them.
  useOnMount(() => {
    const early = changeFromForm(new FormData(form.current ?? undefined));
    if (isEmptyChange(early)) return;
    const earlyDate = followsToday ? todayIn() : date;
    outbox.restore();
    const kept = outbox.read().unsent[earlyDate]?.note?.text;
    const note = early.note && {
      ...early.note,
      text: combineTyped(stored.note, kept, early.note.text, true),
    };
    outbox.add(earlyDate, { ...early, ...(note && { note }) });
  });

  function tap(part: typeof lastUsed, change: DayChange): void {
    setLastUsed(part);
    outbox.add(followsToday ? today.check() : date, change);
  }

  function type(text: string): void {
    setLastUsed('rest');
    today.hold();
    outbox.add(date, { note: { text, replaces: [stored.note] } }, second);
  }

  function statusOf(part: typeof lastUsed): ReactNode {
    const isSaving = unsent[date] !== undefined;
    const isQuiet = part !== lastUsed || failures[date] || (isSaving ? problem : !saved[date]);
    const words = isSaving ? t`Saving...` : t`Saved`;
    return (
      <p role="status" className="text-sm text-soft">
        {!isQuiet && <span key={words}>{words}</span>}
      </p>
    );
  }

  return (
    <form
      ref={form}
      id="day-form"
      method="post"
      autoComplete="off"
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        setLastUsed('rest');
        outbox.send();
      }}
    >
      {/* Enter in a field presses the form's first button, which must not be Good. */}
      <input type="submit" tabIndex={-1} aria-hidden="true" className="sr-only" />
      <input type="hidden" name="date" value={date} />
      <input type="hidden" name="noteWas" value={stored.note} />
      {followsToday && <input type="hidden" name="isToday" value="on" />}
      {sent?.change.mood !== undefined && (
        <input type="hidden" name="mood" value={sent.change.mood ?? noMood} />
      )}
      {sent && (
        <Alert title={t`This day is not saved yet`}>
          <p>{sent.message}</p>
        </Alert>
      )}
      {followsToday && <ZoneChoice now={view.readAt} />}
      <MoodButtons chosen={entry.mood} status={statusOf('mood')} onChoose={(mood) => tap('mood', { mood })} />
      {lastUsed === 'mood' && <UnsavedAlert date={date} myDays={myDays} />}
      <fieldset className="min-w-0">
        <legend className="mb-1.5 font-semibold">{t`Favorite things`}</legend>
        <TickList
          things={view.things}
          ticked={entry.ticks}
          wasTicked={stored.ticks}
          onChange={(label, isTicked) => tap('rest', isTicked ? { tick: [label] } : { untick: [label] })}
        />
        <ThingsEditor view={view} sentThing={refused?.newThing ?? ''} />
      </fieldset>
      <TextArea
        id="day-note"
        label={t({ message: 'Note', comment: 'Noun: a few words about a day' })}
        name="note"
        hint={t`Optional`}
        rows={3}
        limit={maxNoteLength}
        value={entry.note}
        error={(unsent[date]?.note && problem) ?? undefined}
        onChange={({ target }) => type(target.value)}
        onBlur={() => {
          if (!failures[date]) outbox.send();
        }}
      />
      <div className="flex items-center justify-between gap-3">
        {statusOf('rest')}
        <button className="button-outline">{t`Save`}</button>
      </div>
      {lastUsed === 'rest' && <UnsavedAlert date={date} myDays={myDays} />}
    </form>
  );
}
