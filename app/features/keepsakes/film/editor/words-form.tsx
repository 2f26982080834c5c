import { plural, t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import { changesFrom } from '~/lib/form';
import { Checkbox } from '~/ui/checkbox';
import { TextField } from '~/ui/field';
import { KeptNote } from '~/ui/kept-note';
import { TextArea } from '~/ui/text-area';
import { useHydrated } from '~/ui/use-hydrated';
import { useKeptFields, type KeptFields } from '~/ui/use-kept-fields';
import { wordLimits } from '../film-choices';
import { editorPath, type FilmEditorView, type WordFields } from './film-editor-view';
import { FilmForm, ReplyNote, usePartSender, type PartProps, type PartSender } from './film-form';

export interface WordsState extends KeptFields<WordFields> {
  sender: PartSender;
  /** What the fields are compared with, to find this person's changes. */
  was: WordFields;
  isChanged: boolean;
}

export function useWordsState(props: PartProps): WordsState {
  const { view } = props;
  const sender = usePartSender(props, 'words', editorPath(view, 'words'));
  const { reply } = sender;
  // Not the page's latest data: a field that someone else has changed since would then look changed here.
  const [was, setWas] = useState(reply?.refused?.was ?? view.words);
  const kept = useKeptFields(`film-words.${view.memorialId}`, was, { sent: reply?.refused?.typed });

  const [seen, setSeen] = useState(reply);
  if (reply !== seen) {
    setSeen(reply);
    setWas(reply?.saved ?? reply?.refused?.was ?? was);
  }
  const showSaved = useEffectEvent(kept.reset);
  useEffect(() => {
    if (reply?.saved) showSaved(reply.saved);
    if (reply?.refused) document.querySelector<HTMLElement>('#words [aria-invalid=true]')?.focus();
  }, [reply]);

  return { ...kept, sender, was, isChanged: Object.keys(changesFrom(was, kept.fields)).length > 0 };
}

export function WordsForm({ view, state }: { view: FilmEditorView; state: WordsState }): ReactNode {
  const { sender, fields, was, isChanged, restored, change, reset, attach } = state;
  const linesId = useId();
  const errors = sender.reply?.refused?.errors ?? {};
  const isOwnWording = Object.keys(changesFrom(fields, view.defaultWords)).length > 0;
  const hydrated = useHydrated();
  const control = (name: 'opening' | 'lines' | 'closing') =>
    ({
      name,
      dir: 'auto',
      value: fields[name],
      error: errors[name],
      // What is saved replaces the fields when the answer comes.
      readOnly: sender.isBusy,
      onChange: ({ target }: { target: { value: string } }) => {
        change({ [name]: target.value });
      },
    }) as const;

  return (
    <FilmForm
      ref={attach}
      sender={sender}
      fields={Object.fromEntries(Object.entries(was).map(([name, value]) => [`was.${name}`, value]))}
      className="grid grid-cols-1 gap-5"
    >
      {restored && isChanged && <KeptNote onDiscard={reset.bind(null, was)} />}
      <TextField
        label={t({ message: 'Opening', context: 'part of a film', comment: 'Its first words' })}
        hint={plural({ count: wordLimits.opening }, { other: `Above the name. Up to # characters.` })}
        {...control('opening')}
      />
      <TextArea
        id={linesId}
        label={t`A few lines`}
        hint={t`Empty leaves them out.`}
        rows={5}
        limit={wordLimits.lines}
        {...control('lines')}
      />
      <TextField
        label={t({ message: 'Closing', context: 'part of a film', comment: 'Its last words' })}
        hint={plural({ count: wordLimits.closing }, { other: `On the last card. Up to # characters.` })}
        {...control('closing')}
      />
      {view.pet.phase === 'memorial' && (
        <div>
          <input type="hidden" name="candles" value="off" />
          <Checkbox
            label={t`Show the candles and their names`}
            name="candles"
            checked={fields.candles === 'on'}
            onChange={({ target }) => {
              change({ candles: target.checked ? 'on' : 'off' });
            }}
          />
        </div>
      )}
      <div className="grid grid-cols-1 justify-items-start gap-2">
        <button disabled={sender.isBusy} className="button">
          {t`Save the words`}
        </button>
        <ReplyNote sender={isChanged && sender.reply?.done ? { ...sender, reply: undefined } : sender} />
      </div>
      {hydrated && isOwnWording && !isChanged && (
        <button
          type="button"
          className="button-quiet -ms-3 -mt-3 justify-self-start"
          onClick={() => {
            change(view.defaultWords);
          }}
        >
          {t`Go back to the suggested words`}
        </button>
      )}
    </FilmForm>
  );
}
