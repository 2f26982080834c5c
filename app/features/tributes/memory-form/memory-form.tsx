import { t } from '@lingui/core/macro';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ChangeEvent,
  type ReactNode,
  type SubmitEvent,
} from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { fieldsOf } from '~/lib/browser/fetch-json';
import { focusOnceShown } from '~/lib/browser/focus-once-shown';
import { keptInput } from '~/lib/browser/kept-input';
import { Alert } from '~/ui/alert';
import { TextField } from '~/ui/field';
import { TextArea } from '~/ui/text-area';
import { showNotice } from '~/ui/toast';
import { useHydrated } from '~/ui/use-hydrated';
import { useKeptFields } from '~/ui/use-kept-fields';
import { useWakeLock } from '~/ui/use-wake-lock';
import {
  checkMemory,
  honeypotField,
  maxMemoryLength,
  type WallRights,
  type WayToAdd,
} from '../memories/memory';
import type { WallWords } from '../memories/wall-words';
import { PhotoPicker } from '../memory-media/photo-picker';
import { SendingProgress } from '../memory-media/sending-progress';
import { useKeptPhotos } from '../memory-media/use-kept-photos';
import { describeFailure, type SendTribute, type TributeFailure, type TributeReply } from '../tribute-reply';
import type { TributePage } from '../tribute-sender';
import { useSelectedTributes } from '../tribute-store';
import { useTributeEvent } from '../use-tribute-event';
import { stillOpening, type RecorderContent } from './draft-recording';
import { MemoryQuestion } from './memory-question';
import { LazyRecordingField, RecordingButtons } from './recording-controls';
import { sendMemory } from './send-memory';

interface Props {
  page: TributePage;
  words: WallWords;
  /** The way that was chosen before scripts arrived. */
  openedFor: WayToAdd | undefined;
  send: SendTribute;
  can: WallRights;
  /** The server's error, when the form was submitted without scripts. */
  initialFailure: TributeFailure | undefined;
  onWriting: (writing: boolean) => void;
}

/** `recorder` is the kind of recording that the form is open for. */
const blank = { name: '', text: '', ownersOnly: '', hasPhotos: '', recorder: '' };

export function MemoryForm({
  page,
  words,
  openedFor,
  send,
  can,
  initialFailure,
  onWriting,
}: Props): ReactNode {
  const { memorialId, phase } = page;
  const [keptAs] = useState(() => keptMemoryName(memorialId, can));
  // `ownersOnly` is kept with the words, so that what was begun on a private page stays with the owners.
  const {
    fields: typed,
    change: keep,
    reset,
    attach,
  } = useKeptFields(keptAs, { ...blank, name: page.writerName ?? '' }, { sent: initialFailure?.typed });
  useTributeEvent('writerName', (name) => {
    if (!typed.name) keep({ name });
  });
  const ownersOnly = can.ownersOnly || (can.moderate && typed.ownersOnly !== '' && isBegun(typed));
  const [failure, setFailure] = useState(initialFailure);
  const [sending, setSending] = useState(false);
  const [keptPhotos, setPhotos] = useKeptPhotos(keptAs, typed.hasPhotos !== '');
  const photos = keptPhotos ?? [];
  const [progress, setProgress] = useState(0);
  const transfer = useRef<AbortController>(null);
  const [inRecorder, setRecording] = useState<RecorderContent>(stillOpening);
  const recording = typed.recorder ? inRecorder : null;
  const [earlyFile, setEarlyFile] = useState<File>();
  const hasMedia = keptPhotos?.length !== 0 || recording !== null;
  useWakeLock(sending && hasMedia);

  function change(changes: Partial<typeof typed>): void {
    keep({ ...changes, ownersOnly: ownersOnly && isBegun({ ...typed, ...changes }) ? 'on' : '' });
    onWriting(true);
  }

  function type({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void {
    change({ [target.name]: target.value });
    if (failure?.errors?.[target.name as 'name' | 'text']) setFailure(undefined);
  }

  const chosen = useSelectedTributes<{ way?: WayToAdd } | false>((now) => now.chosen, false);
  const openRecorder = useEffectEvent((way = openedFor) => {
    if (
      (way === 'audio' || way === 'video') &&
      (!recording || recording === stillOpening) &&
      (chosen || !typed.recorder)
    )
      change({ recorder: way });
  });
  // After hydration, so that what an earlier visit kept is already here.
  const hydrated = useHydrated();
  useEffect(() => {
    if (hydrated) openRecorder(chosen ? chosen.way : undefined);
  }, [chosen, hydrated]);

  // On a private page the form may be folded away, where words kept from an earlier visit would seem lost.
  const hasBegun = isBegun(typed);
  useEffect(() => {
    if (hasBegun) document.getElementById('write')?.closest('details')?.setAttribute('open', '');
  }, [hasBegun]);

  useTributeEvent('strandedReply', (text) => {
    change({ text: `${typed.text}\n\n${text}`.trim() });
    setFailure({ message: words.form.strandedReply });
    focusOnceShown('memory-text');
  });

  async function share(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const { errors } = checkMemory(typed, { hasMedia, phase });
    if (errors) {
      setFailure({ message: '', errors });
      form.querySelector<HTMLElement>(`[name="${errors.name ? 'name' : 'text'}"]`)?.focus();
      return;
    }

    setSending(true);
    setProgress(0);
    const { signal } = (transfer.current = new AbortController());
    const reply = await sendMemory(
      send,
      { fields: fieldsOf(form), photos, recording: keptPhotos ? recording : stillOpening },
      { signal, onProgress: setProgress },
    );
    setSending(false);
    setFailure(signal.aborted ? undefined : reply.failure);
    if (!reply.change) return;
    onWriting(false);
    if (photos.length > 0) setPhotos([]);
    setRecording(stillOpening);
    setEarlyFile(undefined);
    reset({ ...blank, name: typed.name });
    showNotice({ title: t`Thank you`, description: words.outcomes[outcomeOf(reply)] });
    focusOnceShown(`memory-${reply.change.id}`);
  }

  return (
    <form
      ref={attach}
      id="write"
      method="post"
      action="#wall"
      encType={can.sendPhotos ? 'multipart/form-data' : undefined}
      noValidate
      onSubmit={(event) => void share(event)}
      className="card page-section grid grid-cols-1 gap-4 p-5 sm:p-7 print:hidden"
    >
      <h3 id="write-title" tabIndex={-1} className="written text-xl">
        {words.form.title}
      </h3>
      <MemoryQuestion questions={words.questions} />
      {typed.recorder && (
        <LazyRecordingField
          key={typed.recorder}
          {...{ memorialId, phase, keptAs }}
          kind={typed.recorder === 'audio' ? 'audio' : 'video'}
          isFamily={Boolean(can.isFamily)}
          disabled={sending}
          early={earlyFile}
          onChange={(content) => {
            setRecording(content);
            if (content) setFailure(undefined);
          }}
          onClose={() => {
            setEarlyFile(undefined);
            change({ recorder: '' });
          }}
        />
      )}
      <input type="hidden" name="intent" value="memory" />
      {ownersOnly && <input type="hidden" name="ownersOnly" value="on" />}
      <input type="text" name={honeypotField} autoComplete="off" hidden />
      <TextField
        label={t`Your name`}
        name="name"
        autoComplete="name"
        aria-required
        value={typed.name}
        error={failure?.errors?.name}
        onChange={type}
      />
      <TextArea
        label={words.form.label}
        id="memory-text"
        name="text"
        rows={typed.recorder ? 2 : 4}
        aria-required={!hasMedia}
        hint={hasMedia && t`Words are optional.`}
        readOnly={sending}
        limit={maxMemoryLength}
        value={typed.text}
        error={failure?.errors?.text}
        onChange={type}
      />
      {can.sendPhotos && (
        <PhotoPicker
          phase={phase}
          photos={photos}
          disabled={sending}
          onChange={(chosen) => {
            setPhotos(chosen);
            setFailure(undefined);
            change({ hasPhotos: chosen.length > 0 ? 'on' : '' });
          }}
        />
      )}
      {can.isFamily && !can.moderate && photos.length > 0 && (
        <a href={memorialPath(memorialId, 'album')} className="link-faint -my-3">
          {t`Have many more? Add them to the album`}
        </a>
      )}
      {can.sendPhotos && !typed.recorder && (
        <RecordingButtons
          onOpen={(recorder, early) => {
            setEarlyFile(early);
            change({ recorder });
            if (!early) focusOnceShown('write-title');
          }}
        />
      )}
      {sending && hasMedia && (
        <SendingProgress
          hasRecording={recording !== null}
          progress={progress}
          onCancel={() => transfer.current?.abort()}
        />
      )}
      {failure && !failure.errors && (
        <Alert scrollFor={failure}>
          <p>{describeFailure(failure)}</p> <p>{t`What you typed is still here.`}</p>
        </Alert>
      )}
      {failure?.hadPhotos && photos.length === 0 && (
        <p className="text-sm text-soft">{t`Your words are still here. Please choose any photos again.`}</p>
      )}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <button className="button max-sm:w-full" disabled={sending}>
          {words.form.send}
        </button>
        {ownersOnly && (
          <p className="text-sm text-soft">
            {t`This stays with the owners, until one of them chooses to show it.`}
          </p>
        )}
        {!can.skipApproval && <p className="text-sm text-soft">{words.form.needsApproval}</p>}
      </div>
    </form>
  );
}

function isBegun({ text, hasPhotos, recorder }: Partial<typeof blank>): boolean {
  return [text, hasPhotos, recorder].some(Boolean);
}

/** What is begun on a private page is kept apart, where a visitor at the same device is never given it. */
function keptMemoryName(memorialId: string, can: WallRights): string {
  const forOwners = `owners-memory.${memorialId}`;
  return can.ownersOnly || (can.moderate && isBegun(keptInput<Partial<typeof blank>>(forOwners).read() ?? {}))
    ? forOwners
    : // eslint-disable-next-line lingui/no-unlocalized-strings -- A storage key.
      `memory.${memorialId}`;
}

function outcomeOf({ change, repeated }: TributeReply): keyof WallWords['outcomes'] {
  if (repeated) return 'repeated';
  if (change?.memory?.ownersOnly) return 'ownersOnly';
  return change?.memory?.status === 'waiting' ? 'waiting' : 'shown';
}
