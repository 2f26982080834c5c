import { t } from '@lingui/core/macro';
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

function reportTitle(noun: Reportable['noun'], phase: Phase): string {
  const isLiving = phase === 'living';
  return {
    memorial: isLiving ? t`Report this page` : t`Report this memorial`,
    memory: isLiving ? t`Report this story` : t`Report this memory`,
    photo: t`Report this photo`,
    video: t`Report this video`,
    recording: t`Report this recording`,
    candle: t`Report this candle`,
    flower: t`Report this flower`,
    heart: t`Report this heart`,
  }[noun];
}

function pictureLabel(noun: Reportable['noun']): string {
  if (noun === 'video') return t`The video that you are reporting`;
  return noun === 'recording' ? t`The recording that you are reporting` : t`The photo that you are reporting`;
}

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
      <BackLink to={viewPath}>{t`Back to ${petName}’s page`}</BackLink>
      <h1 className="title mt-2">{reportTitle(noun, phase)}</h1>
      <p className="mt-2 text-soft">
        {isPrivate
          ? t`This page is private, so it is not shown to the people who read reports, and it takes none. You can remove anything on it yourself.`
          : t`A person who helps run this site will look at it. No one is told who sent the report.`}
      </p>
      {photo && (
        <div className="relative mt-5 w-fit">
          <Veil item={photo} label={pictureLabel(noun)} className="rounded-xl" />
          <PhotoImage
            photo={photo}
            alt={pictureLabel(noun)}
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
        <legend className="mb-2 font-semibold">{t`What is wrong?`}</legend>
        <div className="grid grid-cols-1 gap-2">
          {Object.entries(reportReasons()).map(([value, label]) => (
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
        label={t`Anything we should know (optional)`}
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
        {t`Send report`}
      </button>
    </Form>
  );
}
