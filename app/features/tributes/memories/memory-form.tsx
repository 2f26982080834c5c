import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { storedValue } from '~/lib/browser/stored-value';
import { textOf } from '~/lib/form';
import { Alert } from '~/ui/alert';
import { TextField } from '~/ui/field';
import { connectionProblem } from '~/ui/submit-safely';
import { TextArea } from '~/ui/text-area';
import { showNotice } from '~/ui/toast';
import { useOnMount } from '~/ui/use-on-mount';
import { useSite } from '~/ui/use-site';
import { PhotoPicker } from '../memory-photos/photo-picker';
import { PhotoUploadProgress } from '../memory-photos/photo-upload-progress';
import type { SendTribute, TributeFailure } from '../tribute-reply';
import { focusOnceShown } from './focus-once-shown';
import { checkMemory, honeypotField, maxMemoryLength, type MemoryInput } from './memory';

interface Props {
  memorialId: string;
  petName: string;
  send: SendTribute;
  needsApproval: boolean;
  takesPhotos: boolean;
  /** The server's error, when the form was submitted without scripts. */
  initialFailure: TributeFailure | undefined;
  onWriting: (writing: boolean) => void;
}

export function MemoryForm({
  memorialId,
  petName,
  send,
  needsApproval,
  takesPhotos,
  initialFailure,
  onWriting,
}: Props): ReactNode {
  const site = useSite();
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(initialFailure?.typed ?? { name: '', text: '' });
  const [failure, setFailure] = useState(initialFailure);
  const [sending, setSending] = useState(false);
  const [photos, setPhotos] = useState<File[]>([]);
  const [progress, setProgress] = useState(0);
  const transfer = useRef<AbortController>(null);
  const backup = storedValue<MemoryInput>('sessionStorage', `memory.${memorialId}`);

  useOnMount(() => {
    const shown = new FormData(form.current ?? undefined);
    const typedBeforeHydration = { name: textOf(shown, 'name'), text: textOf(shown, 'text') };
    setTyped(
      typedBeforeHydration.name || typedBeforeHydration.text
        ? typedBeforeHydration
        : (backup.read() ?? typedBeforeHydration),
    );
  });

  function change(changes: Partial<MemoryInput>): void {
    setTyped({ ...typed, ...changes });
    backup.write({ ...typed, ...changes });
    onWriting(true);
  }

  async function share(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { errors } = checkMemory(typed);
    if (errors) {
      setFailure({ message: '', errors });
      form.current?.querySelector<HTMLElement>(`[name="${errors.name ? 'name' : 'text'}"]`)?.focus();
      return;
    }

    setSending(true);
    setProgress(0);
    const { signal } = (transfer.current = new AbortController());
    const fields = new FormData(form.current ?? undefined);
    fields.delete('photos');
    const reply = await send(
      Object.fromEntries(fields as Iterable<[string, string]>),
      photos.length > 0 ? { photos, signal, onProgress: setProgress } : undefined,
    );
    setSending(false);
    setFailure(signal.aborted ? undefined : reply.failure);
    if (!reply.change) return;
    backup.clear();
    onWriting(false);
    setPhotos([]);
    setTyped({ name: typed.name, text: '' });
    const waiting = reply.change.memory?.status === 'waiting';
    showNotice({
      title: 'Thank you',
      description: waiting
        ? 'Others will see your memory once the family has read it.'
        : 'Your memory is on the wall.',
    });
    focusOnceShown(`memory-${reply.change.id}`);
  }

  return (
    <form
      ref={form}
      method="post"
      action="#wall"
      encType={takesPhotos ? 'multipart/form-data' : undefined}
      noValidate
      onSubmit={(event) => void share(event)}
      className="card grid grid-cols-1 gap-4 p-5 sm:p-7"
    >
      <h3 className="written text-xl">{`What do you remember about ${petName}?`}</h3>
      <input type="hidden" name="intent" value="memory" />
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
      {takesPhotos && (
        <PhotoPicker
          photos={photos}
          disabled={sending}
          onChange={(chosen) => {
            setPhotos(chosen);
            setFailure(failure?.errors && failure);
            onWriting(true);
          }}
        />
      )}
      {sending && photos.length > 0 && (
        <PhotoUploadProgress progress={progress} onCancel={() => transfer.current?.abort()} />
      )}
      {failure && !failure.errors && <Alert>{failure.message || connectionProblem(site.name)}</Alert>}
      {failure?.hadPhotos && photos.length === 0 && (
        <p className="text-sm text-soft">Your words are still here. Please choose any photos again.</p>
      )}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        <button className="button max-sm:w-full" disabled={sending}>
          Share memory
        </button>
        {needsApproval && (
          <p className="text-sm text-soft">The family reads each memory before it appears.</p>
        )}
      </div>
    </form>
  );
}
