import type { ReactNode } from 'react';
import { Form, useNavigation, useLocation } from 'react-router';
import { Veil } from '~/features/media/gentle-mode/veil';
import { PhotoImage } from '~/features/media/photo-image';
import type { Phase } from '~/features/memorials/memorial';
import { Alert } from '~/ui/alert';
import { BackLink } from '~/ui/back-link';
import { Choice } from '~/ui/choice';
import { FieldError } from '~/ui/field';
import { TextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import type { Reportable } from './find-reportable.server';
import { maxReportLength, reportReasons, keptReportName, type ReportProblem } from './report';

export interface ReportView extends Omit<Reportable, 'target'> {
  petName: string;
  phase: Phase;
  viewPath: string;
  isPrivate: boolean;
}

const memorialTitles = {
  memorial: 'Report this memorial',
  memory: 'Report this memory',
  photo: 'Report this photo',
  video: 'Report this video',
  recording: 'Report this recording',
  candle: 'Report this candle',
  flower: 'Report this flower',
  heart: 'Report this heart',
};

const titles: Record<Phase, typeof memorialTitles> = {
  living: { ...memorialTitles, memorial: 'Report this page', memory: 'Report this story' },
  memorial: memorialTitles,
};

export function ReportPage({
  view,
  problem,
}: {
  view: ReportView;
  problem?: ReportProblem | undefined;
}): ReactNode {
  const { noun, photo, words, petName, phase, viewPath, isPrivate } = view;
  return (
    <div className="page-narrow max-w-2xl pt-6 sm:pt-10">
      <BackLink to={viewPath}>{`Back to ${petName}’s page`}</BackLink>
      <h1 className="title mt-2">{titles[phase][noun]}</h1>
      <p className="mt-2 text-soft">
        {isPrivate
          ? 'This page is private, so it is not shown to the people who read reports, and it takes none. You can remove anything on it yourself.'
          : 'A person who helps run this site will look at it. No one is told who sent the report.'}
      </p>
      {photo && (
        <div className="relative mt-5 w-fit">
          <Veil item={photo} label={`The ${noun} that you are reporting`} className="rounded-xl" />
          <PhotoImage
            photo={photo}
            alt={`The ${noun} that you are reporting`}
            sizes="240px"
            className="h-32 w-auto max-w-full rounded-xl object-contain"
          />
        </div>
      )}
      {words && (
        <blockquote dir="auto" className="written mt-5 border-s-2 border-field ps-4 font-serif">
          {words}
        </blockquote>
      )}
      {!isPrivate && <ReportForm problem={problem} />}
    </div>
  );
}

function ReportForm({ problem }: { problem: ReportProblem | undefined }): ReactNode {
  const { pathname, search } = useLocation();
  const { fields, change, attach } = useKeptFields(
    keptReportName(pathname + search),
    { reason: '', words: '' },
    { sent: problem?.typed },
  );
  const busy = useNavigation().state === 'submitting';
  return (
    <Form ref={attach} method="post" replace className="mt-7 grid grid-cols-1 gap-6">
      <fieldset>
        <legend className="mb-2 font-semibold">What is wrong?</legend>
        <div className="grid grid-cols-1 gap-2">
          {Object.entries(reportReasons).map(([value, label]) => (
            <Choice
              key={value}
              type="radio"
              name="reason"
              required
              value={value}
              label={label}
              checked={fields.reason === value}
              onChange={() => {
                change({ reason: value });
              }}
            />
          ))}
        </div>
        {problem?.field === 'reason' && <FieldError>{problem.message}</FieldError>}
      </fieldset>
      <TextArea
        label="Anything we should know (optional)"
        name="words"
        rows={4}
        limit={maxReportLength}
        value={fields.words}
        onChange={(event) => {
          change({ words: event.target.value });
        }}
        error={problem?.field === 'words' ? problem.message : undefined}
      />
      {problem && !problem.field && <Alert scrollFor={problem}>{problem.message}</Alert>}
      <button className="button sm:justify-self-start" disabled={busy}>
        Send report
      </button>
    </Form>
  );
}
