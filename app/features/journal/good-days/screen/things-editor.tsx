import { plural, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { href, useRevalidator } from 'react-router';
import { postJson } from '~/lib/browser/fetch-json';
import { isBlank } from '~/lib/text';
import { announceToScreenReader } from '~/ui/announce-to-screen-reader';
import { Field } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useKeptFields } from '~/ui/use-kept-fields';
import type { GoodDaysView } from '../good-days-view';
import { maxThingLength } from '../limits';
import { thingLabel } from '../things/thing-label';

interface Props {
  view: GoodDaysView;
  /** From a form that was refused without scripts. */
  sentThing: string;
}

/** It is inside the day's form, so that without scripts a change to the list also saves a note that was typed. */
export function ThingsEditor({ view, sentThing }: Props): ReactNode {
  const { memorialId, things, suggestions } = view;
  const { revalidate } = useRevalidator();
  const { fields, change, reset, attach } = useKeptFields(
    `good-days-thing.${memorialId}`,
    { newThing: '' },
    { sent: { newThing: sentThing } },
  );
  const [startsOpen] = useState(sentThing !== '');
  const [problem, setProblem] = useState<string>();
  // What was just removed is offered again, which undoes it.
  const [removed, setRemoved] = useState<string[]>([]);
  const offered = [...new Set([...removed, ...suggestions])].filter(
    (label) => !things.some((thing) => thing.label === label),
  );

  async function send(
    event: { preventDefault: () => void },
    name: 'addThing' | 'newThing' | 'removeThing',
    label: string,
  ): Promise<void> {
    event.preventDefault();
    if (isBlank(label)) return;
    const path = href('/memorial/:id/good-days/save', { id: memorialId });
    const reply = await postJson(path, new URLSearchParams({ [name]: label }));
    setProblem(reply.ok ? undefined : reply.message);
    if (!reply.ok) return;
    if (name === 'newThing') reset();
    if (name === 'removeThing') setRemoved((earlier) => [label, ...earlier]);
    await revalidate();
    announceToScreenReader(
      name === 'removeThing'
        ? t`Removed ${{ item: thingLabel(label) }}`
        : t`Added ${{ item: thingLabel(label) }}`,
    );
  }

  return (
    <details open={startsOpen} suppressHydrationWarning className="group/things">
      <summary className="button-quiet -ms-3 list-none [&::-webkit-details-marker]:hidden">
        <span>{things.length > 0 ? t`Change this list` : t`Add things to check off`}</span>
        <Icon name="down" className="size-5 group-open/things:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-4 rounded-2xl border border-line bg-paper p-4">
        <Field
          label={t`Add your own`}
          hint={plural(maxThingLength, { other: `Up to # characters.` })}
          error={problem}
        >
          {(control) => (
            <div className="flex gap-2">
              <input
                {...control}
                ref={attach}
                type="text"
                name="newThing"
                autoComplete="off"
                className="input min-w-0"
                value={fields.newThing}
                onChange={({ target }) => change({ newThing: target.value })}
                onKeyDown={(event) => {
                  if (event.key === 'Enter' && !event.nativeEvent.isComposing)
                    void send(event, 'newThing', fields.newThing);
                }}
              />
              <button
                className="button-outline shrink-0 px-5"
                onClick={(event) => void send(event, 'newThing', fields.newThing)}
              >
                {t`Add`}
              </button>
            </div>
          )}
        </Field>
        <div className="flex flex-wrap gap-2 empty:hidden">
          {offered.map((label) => (
            <button
              key={label}
              name="addThing"
              value={label}
              aria-label={t`Add ${{ item: thingLabel(label) }}`}
              onClick={(event) => void send(event, 'addThing', label)}
              className="button-outline min-h-11 max-w-full gap-1 border-line ps-2.5 pe-4 text-sm font-normal"
            >
              <Icon name="plus" className="size-4 text-accent" />
              <bdi className="min-w-0 wrap-anywhere">{thingLabel(label)}</bdi>
            </button>
          ))}
        </div>
        <ul className="divide-y divide-line empty:hidden">
          {things.map(({ label }) => (
            <li key={label} className="flex items-center justify-between gap-3">
              <bdi className="min-w-0 wrap-anywhere">{thingLabel(label)}</bdi>
              <button
                name="removeThing"
                value={label}
                aria-label={t`Remove ${{ item: thingLabel(label) }}`}
                onClick={(event) => void send(event, 'removeThing', label)}
                className="link-faint shrink-0"
              >
                {t`Remove`}
              </button>
            </li>
          ))}
        </ul>
        <p className="text-sm text-soft">{t`All the owners share this list. Earlier days stay as they were.`}</p>
      </div>
    </details>
  );
}
