import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { keptInput } from '~/lib/browser/kept-input';
import { Alert } from '~/ui/alert';
import { TextField } from '~/ui/field';
import { TextArea } from '~/ui/text-area';
import { showNotice } from '~/ui/toast';
import { useKeptFields } from '~/ui/use-kept-fields';
import { useWakeLock } from '~/ui/use-wake-lock';
import { PhotoPicker } from '../memory-photos/photo-picker';
import { PhotoUploadProgress } from '../memory-photos/photo-upload-progress';
import { useKeptPhotos } from '../memory-photos/use-kept-photos';
import { describeFailure, type SendTribute, type TributeFailure, type TributeReply } from '../tribute-reply';
import { focusOnceShown } from './focus-once-shown';
import { checkMemory, honeypotField, maxMemoryLength, type WallRights } from './memory';

interface Props {
  memorialId: string;
  petName: string;
  send: SendTribute;
  can: WallRights;
  /** The server's error, when the form was submitted without scripts. */
  initialFailure: TributeFailure | undefined;
  onWriting: (writing: boolean) => void;
}

export function MemoryForm({ memorialId, petName, send, can, initialFailure, onWriting }: Props): ReactNode {
  const [keptAs] = useState(() => keptMemoryName(memorialId, can));
  // `ownersOnly` is kept with the words, so that what was begun on a private page stays with the owners.
  const {
    fields: typed,
    change: keep,
    reset,
    attach,
  } = useKeptFields(
    keptAs,
    { name: '', text: '', ownersOnly: '', hasPhotos: '' },
    { sent: initialFailure?.typed },
  );
  const ownersOnly = can.ownersOnly || (can.moderate && typed.ownersOnly !== '' && typed.text !== '');
  const [failure, setFailure] = useState(initialFailure);
  const [sending, setSending] = useState(false);
  const [photos, setPhotos] = useKeptPhotos(keptAs, typed.hasPhotos !== '');
  const [progress, setProgress] = useState(0);
  const transfer = useRef<AbortController>(null);
  useWakeLock(sending && photos.length > 0);

  function change(changes: Partial<typeof typed>): void {
    keep({ ...changes, ownersOnly: ownersOnly && (changes.text ?? typed.text) ? 'on' : '' });
    onWriting(true);
  }

  async function share(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const { errors } = checkMemory(typed);
    if (errors) {
      setFailure({ message: '', errors });
      form.querySelector<HTMLElement>(`[name="${errors.name ? 'name' : 'text'}"]`)?.focus();
      return;
    }

    setSending(true);
    setProgress(0);
    const { signal } = (transfer.current = new AbortController());
    const fields = new FormData(form);
    fields.delete('photos');
    const reply = await send(
      Object.fromEntries(fields as Iterable<[string, string]>),
      photos.length > 0 ? { photos, signal, onProgress: setProgress } : undefined,
    );
    setSending(false);
    setFailure(signal.aborted ? undefined : reply.failure);
    if (!reply.change) return;
    onWriting(false);
    if (photos.length > 0) setPhotos([]);
    reset({ name: typed.name, text: '', ownersOnly: '', hasPhotos: '' });
    showNotice({ title: 'Thank you', description: describeOutcome(reply) });
    focusOnceShown(`memory-${reply.change.id}`);
  }

  return (
    <form
      ref={attach}
      method="post"
      action="#wall"
      encType={can.sendPhotos ? 'multipart/form-data' : undefined}
      noValidate
      onSubmit={(event) => void share(event)}
      className="card grid grid-cols-1 gap-4 p-5 sm:p-7 print:hidden"
    >
      <h3 className="written text-xl">{`What do you remember about ${petName}?`}</h3>
      <input type="hidden" name="intent" value="memory" />
      {ownersOnly && <input type="hidden" name="ownersOnly" value="on" />}
      <input type="text" name={honeypotField} autoComplete="off" hidden />
      <TextField
        label="Your name"
        name="name"
        autoComplete="name"
        dir="auto"
        aria-required
        value={typed.name}
        error={failure?.errors?.name}
        onChange={(event) => {
          change({ name: event.target.value });
        }}
      />
      <TextArea
        label="Your memory"
        name="text"
        rows={4}
        aria-required
        readOnly={sending}
        limit={maxMemoryLength}
        value={typed.text}
        error={failure?.errors?.text}
        onChange={(event) => {
          change({ text: event.target.value });
        }}
      />
      {can.sendPhotos && (
        <PhotoPicker
          photos={photos}
          disabled={sending}
          onChange={(chosen) => {
            setPhotos(chosen);
            setFailure(failure?.errors && failure);
            change({ hasPhotos: chosen.length > 0 ? 'on' : '' });
          }}
        />
      )}
      {sending && photos.length > 0 && (
        <PhotoUploadProgress progress={progress} onCancel={() => transfer.current?.abort()} />
      )}
      {failure && !failure.errors && (
        <Alert scrollFor={failure}>
          <p>{describeFailure(failure)}</p> <p>What you typed is still here.</p>
        </Alert>
      )}
      {failure?.hadPhotos && photos.length === 0 && (
        <p className="text-sm text-soft">Your words are still here. Please choose any photos again.</p>
      )}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <button className="button max-sm:w-full" disabled={sending}>
          Share memory
        </button>
        {ownersOnly && (
          <p className="text-sm text-soft">
            This stays with the owners, until one of them chooses to show it.
          </p>
        )}
        {!can.skipApproval && (
          <p className="text-sm text-soft">The family reads each memory before it appears.</p>
        )}
      </div>
    </form>
  );
}

/** What is begun on a private page is kept apart, where a visitor at the same device is never given it. */
function keptMemoryName(memorialId: string, can: WallRights): string {
  const forOwners = `owners-memory.${memorialId}`;
  return can.ownersOnly || (can.moderate && keptInput<{ text?: string }>(forOwners).read()?.text)
    ? forOwners
    : `memory.${memorialId}`;
}

function describeOutcome({ change, repeated }: TributeReply): string {
  if (repeated) return 'We already have this memory from you, so it was not added twice.';
  if (change?.memory?.ownersOnly) return 'Your memory is saved. Only the owners can see it.';
  return change?.memory?.status === 'waiting'
    ? 'Others will see your memory once the family has read it.'
    : 'Your memory is on the wall.';
}
