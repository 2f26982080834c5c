import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import { Form, Link, useNavigate, useNavigation } from 'react-router';
import { pathToPart } from '~/features/memorials/edit-parts';
import { Alert } from '~/ui/alert';
import { useKeptFields } from '~/ui/use-kept-fields';
import { letterPath, type LetterPage } from '../letter';
import { LettersFrame } from '../letters-frame';
import { ChooseWords } from './choose-words';
import { isDestination, type CopyFields, type CopyReply, type Destination, type MadeCopy } from './copy';
import { describeReaders, destinationWording } from './copy-wording';
import { MadeCopyList } from './made-copy-list';

export interface CopyView {
  letterId: string;
  page: LetterPage;
  start: CopyFields;
  offered: Destination[];
  copies: MadeCopy[];
}

interface Props {
  view: CopyView;
  reply: CopyReply | undefined;
  supportLines: ReactNode;
}

const titles = (): Record<CopyReply['step'], string> => ({
  choose: t`Copy to the page`,
  confirm: t`Who will read this`,
  copied: t`Copied to the page`,
  'already-there': t`Already on the page`,
});

export function CopyPage({
  view: { letterId, page, start, offered, copies },
  reply: latestReply,
  supportLines,
}: Props): ReactNode {
  const reply = useSettledReply(latestReply);
  const form = useKeptFields(`letter-copy.${letterId}`, start, { sent: reply?.fields, keepFor: 'tab' });
  const step = reply?.step ?? 'choose';
  // Each step replaces the one before, along with the button that had the focus.
  useEffect(() => {
    if (!reply) return;
    scrollTo(0, 0);
    document
      .querySelector<HTMLElement>('#copy-step, [aria-invalid=true]')
      ?.focus({ preventScroll: reply.step !== 'choose' });
  }, [reply]);

  return (
    <LettersFrame
      theme={page.theme}
      back={{ to: letterPath(letterId), label: t`Your letter` }}
      title={titles()[step]}
      supportLines={supportLines}
    >
      {reply && 'problem' in reply && (
        <Alert className="mt-5" scrollFor={reply}>
          {reply.problem}
        </Alert>
      )}
      {reply && 'wasUndone' in reply && (
        <Alert tone="note" className="mt-5">
          {t`The words are off the page again.`}
        </Alert>
      )}
      {step === 'choose' && <MadeCopyList {...{ letterId, copies }} phase={page.phase} />}
      {reply && reply.step !== 'choose' && isDestination(reply.fields.to) ? (
        <ReviewCopy page={page} reply={reply} to={reply.fields.to} />
      ) : (
        <ChooseWords
          {...{ form, offered }}
          phase={page.phase}
          errors={reply?.step === 'choose' ? reply.errors : undefined}
        />
      )}
    </LettersFrame>
  );
}

/** The router gives a reply before it adds that step to the history. Shown then, Back would skip the step before it. */
function useSettledReply(latest: CopyReply | undefined): CopyReply | undefined {
  const [settled, setSettled] = useState(latest);
  const isIdle = useNavigation().state === 'idle';
  if (isIdle && settled !== latest) setSettled(latest);
  return settled;
}

function ReviewCopy({ page, reply, to }: { page: LetterPage; reply: CopyReply; to: Destination }): ReactNode {
  const isBusy = useNavigation().state !== 'idle';
  const navigate = useNavigate();
  const hidden = {
    ...reply.fields,
    ...(reply.step === 'confirm' && { readers: reply.readers, revision: reply.revision }),
    ...(reply.step === 'copied' && { memory: reply.memoryId ?? '' }),
  };
  return (
    <Form key={reply.step} id="copy-form" method="post" replace className="mt-4 grid grid-cols-1 gap-6">
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {'hasChanged' in reply && (
        <Alert>{t`The page’s privacy has just changed, so nothing was copied. Please read this again.`}</Alert>
      )}
      <figure className="card p-5 sm:p-7">
        <figcaption className="mb-2 text-sm font-semibold text-soft">
          {destinationWording()[page.phase][to].label}
        </figcaption>
        <blockquote dir="auto" className="written font-serif">
          {reply.fields.words}
        </blockquote>
        {to === 'wall' && (
          <p dir="auto" className="written mt-2 font-semibold">
            {reply.fields.name}
          </p>
        )}
      </figure>
      <div id="copy-step" tabIndex={-1} className="grid gap-2">
        {reply.step === 'confirm' ? (
          describeReaders(reply.readers, to).map((sentence) => (
            <p key={sentence} className="first:font-semibold">
              {sentence}
            </p>
          ))
        ) : (
          <p>{t`Changing or deleting your letter will not change these words on the page.`}</p>
        )}
      </div>
      <div className="flex flex-wrap gap-3">
        {reply.step === 'copied' && (
          <button name="intent" value="undo" disabled={isBusy} className="button-outline">
            {t`Undo`}
          </button>
        )}
        {reply.step === 'confirm' ? (
          <>
            <button
              name="intent"
              value="change"
              onClick={(event) => {
                event.preventDefault();
                void navigate(-1);
              }}
              className="button-outline"
            >
              {t`Go back`}
            </button>
            <button name="intent" value="copy" disabled={isBusy} className="button">
              {t`Copy these words`}
            </button>
          </>
        ) : (
          <Link to={pathToPart(page.path, to)} className="button">
            {t`See the page`}
          </Link>
        )}
      </div>
    </Form>
  );
}
