import { plural, t } from '@lingui/core/macro';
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
import { Icon, type IconName } from '~/ui/icon';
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

function words(
  kind: RecordingKind,
): Record<'title' | 'choose' | 'check' | 'accept', string> & { icon: IconName } {
  const byKind: Record<
    RecordingKind,
    Record<'title' | 'choose' | 'check' | 'accept', string> & { icon: IconName }
  > = {
    audio: {
      title: t`Your voice`,
      icon: 'microphone',
      choose: t`Choose a recording`,
      check: t`Listen to it first, if you like.`,
      accept: acceptedSounds,
    },
    video: {
      title: t`Your video`,
      icon: 'video',
      choose: t`Choose a video`,
      check: t`Watch it first, if you like.`,
      accept: acceptedVideos,
    },
  };
  return byKind[kind];
}

function whenSent(phase: Phase): string {
  const byPhase: Record<Phase, string> = {
    living: t`It is sent when you share your story.`,
    memorial: t`It is sent when you share your memory.`,
  };
  return byPhase[phase];
}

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
  const size = formatBytes(bytes);
  const { stage, hasLooked, start, stop, choose, clear } = useRecorder(`${keptAs}.${kind}`, kind, minutes);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isDiscarding, setDiscarding] = useState(false);
  const [unplayableUrl, setUnplayableUrl] = useState('');
  const isPlayable = stage.name === 'recorded' && stage.url !== unplayableUrl;
  const discardButton = useRef<HTMLButtonElement>(null);
  const { title, icon, check, accept } = words(kind);

  function take(file: File | undefined): void {
    const problem = file
      ? file.size > 0
        ? recordingProblem(kind, isFamily, { bytes: file.size })
        : t`That file is empty.`
      : null;
    setRefusal(problem);
    if (file && !problem) choose(file);
  }
  useOnMount(take.bind(null, early));

  const report = useEffectEvent(() => {
    if (stage.name === 'recording') onChange({ problem: t`Please stop the recording first.` });
    else if (stage.name !== 'recorded') onChange(hasLooked ? null : stillOpening);
    else if (refusal) onChange({ problem: t`Please discard this recording first, since it is too long.` });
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
              stage.isRestored && t`This is from earlier, and has not been sent.`,
              isPlayable && check,
              whenSent(phase),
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
            {t({ message: 'Discard', comment: 'On a button: throw a recording away' })}
          </button>
          {isDiscarding && (
            <ConfirmDialog
              question={t`Discard this recording?`}
              detail={t`It will not be sent, and this page will forget it.`}
              confirmLabel={t`Yes, discard`}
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
                {stage.name === 'recording' ? t`Stop recording` : t`Start recording`}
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
                {words(kind).choose}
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
                  ? plural(minutes, { other: `Record up to # minutes, or choose a file of up to ${size}.` })
                  : plural(minutes, { other: `Up to # minutes and ${size}.` })}
              </p>
              <button type="button" className="button-quiet -my-2" onClick={onClose}>
                {t({ message: 'Leave it out', comment: 'On a button: share the memory without a recording' })}
              </button>
            </>
          )}
        </>
      )}
      {problem && <FieldError>{problem}</FieldError>}
    </div>
  );
}
