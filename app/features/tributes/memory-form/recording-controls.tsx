import { t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { formatBytes, likelyKind, maxBytes } from '~/features/media/limits';
import type { RecordingKind } from '~/features/media/recording/recording-limits';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { useLazyModule } from '~/ui/use-lazy-module';
import { useOnMount } from '~/ui/use-on-mount';
import type { RecordingFieldProps } from './recording-field';

/** The recorder's script, and the one that uploads in parts, are loaded only when someone asks for them. */
export function LazyRecordingField(props: RecordingFieldProps): ReactNode {
  const field = useLazyModule(() => import('./recording-field'));
  if (field === 'failed')
    return (
      <Alert>
        <p>{t`The recorder could not be opened. Please check your connection, then reload this page.`}</p>
        <button type="button" className="link py-2.5" onClick={props.onClose}>
          {t({ message: 'Leave it out', comment: 'On a button: share the memory without a recording' })}
        </button>
      </Alert>
    );
  return field ? <field.default {...props} /> : <div className="h-56 animate-pulse rounded-2xl bg-paper" />;
}

/** Without scripts, one file input takes either kind. */
export function RecordingButtons({
  onOpen,
}: {
  onOpen: (kind: RecordingKind, early?: File) => void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useOnMount(() => {
    const file = input.current?.files?.[0];
    if (file) onOpen(likelyKind(file) === 'audio' ? 'audio' : 'video', file);
  });
  if (!useHydrated())
    return (
      <label className="text-sm text-soft">
        {t`Or one recording or video, of up to ${{ size: formatBytes(maxBytes.photo) }}`}{' '}
        <input ref={input} type="file" name="recording" className="max-w-full py-2" />
      </label>
    );
  return (
    <div className="-mx-3 -my-2 flex flex-wrap">
      <button type="button" className="button-quiet" onClick={onOpen.bind(null, 'audio', undefined)}>
        <Icon name="microphone" />
        {t`Add your voice`}
      </button>
      <button type="button" className="button-quiet" onClick={onOpen.bind(null, 'video', undefined)}>
        <Icon name="video" />
        {t`Add a video`}
      </button>
    </div>
  );
}
