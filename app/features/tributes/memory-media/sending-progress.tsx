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
  const things = hasRecording ? 'recording' : 'photos';
  const percent = Math.round(progress * 100);
  return (
    <div className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        <p key={percent} className="text-sm text-soft">
          {percent < 100 ? `Sending your ${things}, ${percent}%` : `Preparing your ${things}`}
        </p>
        <ProgressBar label={`Sending ${things}`} percent={percent} />
      </div>
      {/* Once the upload is complete, canceling would not stop the memory from being saved. */}
      <button type="button" className="button-quiet" disabled={percent === 100} onClick={onCancel}>
        Stop sending
      </button>
    </div>
  );
}
