import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { musicCredit, pieceWords } from '~/features/artwork/music/piece-words';
import { pieceIds, pieces } from '~/features/artwork/music/pieces';
import { SoundPlayer } from '~/features/media/recording/players/sound-player';
import { formatDuration } from '~/features/media/recording/recording';
import { textOf } from '~/lib/form';
import { Choice } from '~/ui/choice';
import { FieldError } from '~/ui/field';
import { Fold } from '~/ui/fold';
import { useHydrated } from '~/ui/use-hydrated';
import { useOnMount } from '~/ui/use-on-mount';
import { editorPath, musicValue, type FilmEditorView } from './film-editor-view';
import { FilmForm, ReplyNote, usePartSender, type PartProps } from './film-form';

interface MusicOption {
  value: string;
  label: string;
  detail: string;
  sound?: { url: string; durationMs: number };
}

/** With scripts, a choice is saved as it is made. */
export function MusicFold(props: PartProps): ReactNode {
  const { view } = props;
  const sender = usePartSender(props, 'music', editorPath(view, 'music'));
  const form = useRef<HTMLFormElement>(null);
  const hydrated = useHydrated();
  const saved = musicValue(view.music);
  // The router reports a request a moment after the tap, which is too late for the radio button.
  const [tapped, setTapped] = useState<{ music: string; reply: unknown }>();
  const shown = tapped && (sender.isBusy || tapped.reply === sender.reply) ? tapped.music : saved;
  const options = musicOptions(view);
  // The list is longer than a phone's screen, so a problem goes by the choice that failed, if that is still listed.
  const problem = sender.isBusy || tapped?.reply === sender.reply ? undefined : sender.reply?.problem;
  const failed = problem && options.find(({ value }) => value === tapped?.music)?.value;

  function save(music: string): void {
    setTapped({ music, reply: sender.reply });
    void sender.fetcher.submit({ ...sender.fields, music }, { method: 'post', action: sender.action });
  }

  const early = useRef(saved);
  useOnMount(() => {
    early.current = textOf(new FormData(form.current ?? undefined), 'music');
  });
  // The router cannot send anything until it has finished mounting.
  const saveEarlyChoice = useEffectEvent(() => {
    if (early.current !== saved) save(early.current);
  });
  useEffect(() => {
    saveEarlyChoice();
  }, []);

  return (
    <Fold
      id="music"
      title={t`Music`}
      summary={options.find(({ value }) => value === saved)?.label ?? ''}
      needsAttention={sender.reply !== undefined}
    >
      <FilmForm ref={form} sender={sender} className="grid grid-cols-1 gap-3">
        <fieldset className="grid min-w-0 grid-cols-1 gap-3">
          <legend className="sr-only">{t`The film’s music`}</legend>
          {options.map(({ value, label, detail, sound }) => (
            <Choice
              key={value}
              type="radio"
              name="music"
              {...{ value, label, detail }}
              checked={value === shown}
              footer={
                (sound !== undefined || value === failed) && (
                  <>
                    {problem && value === failed && <FieldError>{problem}</FieldError>}
                    {sound && <SoundPlayer {...sound} name={label} />}
                  </>
                )
              }
              onChange={save.bind(null, value)}
            />
          ))}
        </fieldset>
        <div className="flex min-h-6 items-center gap-4">
          {!hydrated && <button className="button">{t`Save the music`}</button>}
          <ReplyNote sender={failed ? { ...sender, reply: undefined } : sender} />
        </div>
      </FilmForm>
      <p className="text-sm text-soft">{musicCredit()}</p>
    </Fold>
  );
}

function musicOptions({ sounds, storyboard }: FilmEditorView): MusicOption[] {
  return [
    ...pieceIds.map((id) => {
      const { title, mood } = pieceWords(id);
      const { url, duration } = pieces[id];
      const sound = { url, durationMs: duration * 1000 };
      return { value: musicValue({ kind: 'piece', id }), label: title, detail: mood, sound };
    }),
    ...sounds.map(({ id, caption, filename, recording }) => {
      const { url = null, durationMs = 0 } = recording ?? {};
      return {
        value: musicValue({ kind: 'sound', id }),
        label: caption?.length ? caption : filename,
        detail:
          durationMs < storyboard.duration * 1000
            ? t`From the album. It is shorter than the film and is not repeated, so it ends at ${{ time: formatDuration(durationMs) }}.`
            : t`From the album`,
        ...(url && { sound: { url, durationMs } }),
      };
    }),
    { value: 'none', label: t`No music`, detail: t`Videos keep their own sound` },
  ];
}
