import { t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { releaseRecording } from './kept-recordings';
import { formatDuration } from './recording';
import { recordingLimits } from './recording-limits';
import { canRecord, useRecorder } from './use-recorder';

interface Props {
  /** Names the form, so that an unsaved recording comes back to it. */
  keptAs: string;
  label: string;
  /** The file stays on the device until `onSettled` says that the server has it. */
  onRecorded: (file: File, onSettled: (isStored: boolean) => void) => void;
}

export function VoiceRecorder({ keptAs, label: startLabel, onRecorded }: Props): ReactNode {
  const { stage, start, stop, clear } = useRecorder(keptAs, 'audio', recordingLimits('audio', true).minutes);
  const mainButton = useRef<HTMLButtonElement>(null);
  if (!useHydrated() || !canRecord()) return null;

  function keep(): void {
    if (stage.name === 'recorded') onRecorded(stage.file, releaseRecording(stage.id));
    clear();
  }

  // One button serves every stage, so that the keyboard's focus stays on it.
  const { label, status, act } = {
    idle: { label: startLabel, status: '', act: start },
    asking: { label: startLabel, status: t`Please allow the microphone.`, act: undefined },
    recording: { label: t`Stop recording`, status: t`Recording. Take your time, up to an hour.`, act: stop },
    recorded: {
      label: t({ message: 'Keep it', comment: 'Button: keep the recording' }),
      status:
        stage.name === 'recorded' && stage.isRestored
          ? t`This recording from earlier is not in the album yet. Listen, then keep it or discard it.`
          : t`Listen, then keep it or discard it.`,
      act: keep,
    },
  }[stage.name];

  return (
    <div role="group" aria-label={t`Voice recorder`} className="grid grid-cols-1 gap-3">
      <p role="status" className="text-soft empty:sr-only">
        {status && <span key={status}>{status}</span>}
      </p>
      {stage.name === 'recorded' && (
        <audio src={stage.url} controls aria-label={t`Your recording`} className="h-12 w-full" />
      )}
      <div className="flex flex-wrap items-center gap-3">
        <button
          ref={mainButton}
          type="button"
          className={stage.name === 'idle' || stage.name === 'asking' ? 'button-outline' : 'button'}
          aria-disabled={!act}
          onClick={act}
        >
          <Icon name={stage.name === 'recorded' ? 'check' : 'microphone'} />
          <span key={label}>{label}</span>
        </button>
        {stage.name === 'recording' && (
          <span role="timer" translate="no" className="flex items-center gap-2 font-semibold tabular-nums">
            <span className="size-3 rounded-full bg-danger" />
            {formatDuration(stage.elapsed)}
          </span>
        )}
        {stage.name === 'recorded' && (
          <form
            onSubmit={(event) => {
              event.preventDefault();
              releaseRecording(stage.id)(true);
              clear();
              mainButton.current?.focus();
            }}
          >
            <ConfirmButton
              className="button-outline"
              question={t`Discard this recording?`}
              detail={t`It will be gone for good.`}
              confirmLabel={t`Yes, discard`}
            >
              {t`Discard`}
            </ConfirmButton>
          </form>
        )}
      </div>
      {stage.name === 'idle' && stage.problem && <Alert title={t`Not recorded`}>{stage.problem}</Alert>}
    </div>
  );
}
