import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ProgressBar } from '~/ui/progress-bar';

export function SendingProgress({
  progress,
  hasRecording,
  onCancel,
}: {
  progress: number;
  hasRecording: boolean;
  onCancel: () => void;
}): ReactNode {
  const percent = Math.round(progress * 100);
  const [label, sending, preparing] = hasRecording
    ? [t`Sending recording`, t`Sending your recording, ${percent}%`, t`Preparing your recording`]
    : [t`Sending photos`, t`Sending your photos, ${percent}%`, t`Preparing your photos`];
  return (
    <div className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        <p key={percent} className="text-sm text-soft">
          {percent < 100 ? sending : preparing}
        </p>
        <ProgressBar label={label} percent={percent} />
      </div>
      {/* Once the upload is complete, canceling would not stop the memory from being saved. */}
      <button type="button" className="button-quiet" disabled={percent === 100} onClick={onCancel}>
        {t`Stop sending`}
      </button>
    </div>
  );
}
