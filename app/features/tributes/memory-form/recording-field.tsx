import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { acceptedSounds, acceptedVideos, formatBytes } from '~/features/media/limits';
import { SoundPlayer } from '~/features/media/recording/players/sound-player';
import { formatDuration } from '~/features/media/recording/recording';
import {
  recordingLimits,
  recordingProblem,
  type RecordingKind,
} from '~/features/media/recording/recording-limits';
import { canRecord, useRecorder } from '~/features/media/recording/use-recorder';
import type { Phase } from '~/features/memorials/memorial';
import { forgetKeptFiles } from '~/lib/browser/kept-files';
import { minute } from '~/lib/dates/time';
import { ConfirmDialog } from '~/ui/confirm-dialog';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useOnMount } from '~/ui/use-on-mount';
import { stillOpening, type RecorderContent } from './draft-recording';
import { CameraView, Playback } from './recording-previews';
import { uploadRecording } from './upload-recording';

export interface RecordingFieldProps {
  memorialId: string;
  phase: Phase;
  keptAs: string;
  kind: RecordingKind;
  isFamily: boolean;
  disabled: boolean;
  /** A file that was chosen before scripts arrived. */
  early: File | undefined;
  onChange: (content: RecorderContent) => void;
  onClose: () => void;
}

const words = {
  audio: {
    title: 'Your voice',
    icon: 'microphone',
    choose: 'Choose a recording',
    check: 'Listen to it first, if you like.',
    accept: acceptedSounds,
  },
  video: {
    title: 'Your video',
    icon: 'video',
    choose: 'Choose a video',
    check: 'Watch it first, if you like.',
    accept: acceptedVideos,
  },
} as const;

const whenSent: Record<Phase, string> = {
  living: 'It is sent when you share your story.',
  memorial: 'It is sent when you share your memory.',
};

/** Records a voice or a video, or takes one from the device, and plays it back before anything is sent. */
export default function RecordingField({
  memorialId,
  phase,
  keptAs,
  kind,
  isFamily,
  disabled,
  early,
  onChange,
  onClose,
}: RecordingFieldProps): ReactNode {
  const { bytes, minutes } = recordingLimits(kind, isFamily);
  const { stage, hasLooked, start, stop, choose, clear } = useRecorder(`${keptAs}.${kind}`, kind, minutes);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isDiscarding, setDiscarding] = useState(false);
  const [unplayableUrl, setUnplayableUrl] = useState('');
  const isPlayable = stage.name === 'recorded' && stage.url !== unplayableUrl;
  const discardButton = useRef<HTMLButtonElement>(null);
  const { title, icon, check, accept } = words[kind];

  function take(file: File | undefined): void {
    const problem = file
      ? file.size > 0
        ? recordingProblem(kind, isFamily, { bytes: file.size })
        : 'That file is empty.'
      : null;
    setRefusal(problem);
    if (file && !problem) choose(file);
  }
  useOnMount(take.bind(null, early));

  const report = useEffectEvent(() => {
    if (stage.name === 'recording') onChange({ problem: 'Please stop the recording first.' });
    else if (stage.name !== 'recorded') onChange(hasLooked ? null : stillOpening);
    else if (refusal) onChange({ problem: 'Please discard this recording first, since it is too long.' });
    else onChange({ upload: (transfer) => uploadRecording(stage, { ...transfer, memorialId }, phase) });
  });
  const recordedUrl = stage.name === 'recorded' && stage.url;
  useEffect(() => {
    report();
  }, [stage.name, hasLooked, recordedUrl, refusal]);

  const problem = refusal ?? (stage.name === 'idle' && stage.problem);
  return (
    <div
      role="group"
      aria-label={title}
      className="grid grid-cols-1 justify-items-center gap-3 rounded-2xl border border-line bg-paper p-4 text-center"
    >
      {stage.name === 'recorded' ? (
        <>
          {kind === 'audio' && stage.durationMs ? (
            <div className="w-full">
              <SoundPlayer url={stage.url} durationMs={stage.durationMs} name={title} />
            </div>
          ) : (
            <Playback
              key={stage.url}
              {...{ kind, title }}
              url={stage.url}
              isPlayable={isPlayable}
              onUnplayable={setUnplayableUrl.bind(null, stage.url)}
              onDuration={(durationMs) => {
                setRefusal(recordingProblem(kind, isFamily, { bytes: stage.file.size, durationMs }));
              }}
            />
          )}
          <p role="status" className="text-sm text-soft">
            {[
              stage.isRestored && 'This is from earlier, and has not been sent.',
              isPlayable && check,
              whenSent[phase],
            ]
              .filter(Boolean)
              .join(' ')}
          </p>
          <button
            ref={discardButton}
            type="button"
            disabled={disabled}
            className="button-quiet -my-2"
            onClick={setDiscarding.bind(null, true)}
          >
            Discard
          </button>
          {isDiscarding && (
            <ConfirmDialog
              question="Discard this recording?"
              detail="It will not be sent, and this page will forget it."
              confirmLabel="Yes, discard"
              opener={discardButton}
              onClose={setDiscarding.bind(null, false)}
              onConfirm={() => {
                setDiscarding(false);
                setRefusal(null);
                void forgetKeptFiles(stage.id).then(clear);
              }}
            />
          )}
        </>
      ) : (
        <>
          {stage.name === 'recording' && kind === 'video' && <CameraView stream={stage.stream} />}
          {canRecord() && (
            <button
              type="button"
              aria-disabled={stage.name === 'asking'}
              className="button min-h-14 w-full max-w-72"
              onClick={() => {
                setRefusal(null);
                if (stage.name === 'idle') start();
                else if (stage.name === 'recording') stop();
              }}
            >
              <Icon name={stage.name === 'recording' ? 'check' : icon} className="size-6" />
              <span key={stage.name}>
                {stage.name === 'recording' ? 'Stop recording' : 'Start recording'}
              </span>
            </button>
          )}
          {stage.name === 'recording' ? (
            <p role="timer" translate="no" className="flex items-center gap-2 font-semibold tabular-nums">
              <span className="size-3 animate-pulse rounded-full bg-danger" />
              {`${formatDuration(stage.elapsed)} / ${formatDuration(minutes * minute)}`}
            </p>
          ) : (
            <>
              <label className="button-outline w-full max-w-72 outline-offset-2 outline-accent focus-inside:outline-3">
                {words[kind].choose}
                <input
                  type="file"
                  accept={accept}
                  className="sr-only"
                  onChange={({ target }) => {
                    take(target.files?.[0]);
                    target.value = '';
                  }}
                />
              </label>
              <p className="text-sm text-soft">
                {isFamily
                  ? `Record up to ${minutes} minutes, or choose a file of up to ${formatBytes(bytes)}.`
                  : `Up to ${minutes} minutes and ${formatBytes(bytes)}.`}
              </p>
              <button type="button" className="button-quiet -my-2" onClick={onClose}>
                Leave it out
              </button>
            </>
          )}
        </>
      )}
      {problem && <FieldError>{problem}</FieldError>}
    </div>
  );
}
