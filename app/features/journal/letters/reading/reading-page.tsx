import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, href, Link } from 'react-router';
import { formatLongDate } from '~/lib/dates/partial-date';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { Icon } from '~/ui/icon';
import type { MadeCopy } from '../copying/copy';
import { MadeCopyList } from '../copying/made-copy-list';
import { changeLetterPath, letterPath, lettersPath, type Letter, type LetterPage } from '../letter';
import { LettersFrame } from '../letters-frame';
import type { LetterPhoto } from '../photo/letter-photo';
import { PrintLink } from './print-link';
import { TuckedPhoto } from './tucked-photo';
import type { Question } from '~/ui/confirm-dialog';

/** `isAsking` is the answer to a form without scripts, which could not ask first. */
export type DeleteReply = { isAsking: true } | { problem: string };

interface Props {
  letter: Letter;
  photo: LetterPhoto | null;
  /** Null when the writer can no longer manage it. */
  page: LetterPage | null;
  copies: MadeCopy[];
  reply: DeleteReply | undefined;
  supportLines: ReactNode;
}

const deleteQuestion = (): Question => ({
  question: t`Delete this letter?`,
  detail: t`This cannot be undone. Any words that you copied to the page stay there.`,
  confirmLabel: t({ message: 'Yes, delete it', comment: 'The letter' }),
});

export function ReadingPage({ letter, photo, page, copies, reply, supportLines }: Props): ReactNode {
  const confirmed = <input type="hidden" name="confirmed" value="yes" />;
  return (
    <LettersFrame
      theme={page?.theme}
      back={{ to: page ? lettersPath(page.id) : href('/letters'), label: t`Your letters` }}
      title={t`To ${{ petName: page?.name ?? letter.petName }}`}
      supportLines={supportLines}
    >
      {reply && 'isAsking' in reply && (
        <Alert tone="note" title={deleteQuestion().question} className="mt-5">
          <p>{deleteQuestion().detail}</p>
          <Form method="post" replace className="mt-3 flex flex-wrap gap-3">
            {confirmed}
            <Link to={letterPath(letter.id)} className="button-outline">
              {t`Cancel`}
            </Link>
            <button className="button">{deleteQuestion().confirmLabel}</button>
          </Form>
        </Alert>
      )}
      <article className="letter-sheet mt-5 max-sm:-mx-2">
        <p className="mb-4 flex items-baseline gap-4">
          {letter.isDraft && (
            <span className="badge">{t({ message: 'Draft', comment: 'A letter that is not finished' })}</span>
          )}
          <time dateTime={letter.writtenOn} className="ms-auto font-serif text-soft italic">
            {formatLongDate(letter.writtenOn)}
          </time>
        </p>
        <p dir="auto" className="letter-words">
          {letter.text}
        </p>
        {photo && <TuckedPhoto photo={photo} />}
      </article>
      {page && <MadeCopyList letterId={letter.id} phase={page.phase} copies={copies} />}
      <div className="mt-8 flex flex-wrap items-center gap-3 print:hidden">
        {page && (
          <>
            <Link to={changeLetterPath(page.id, letter.id)} className="button-outline">
              <Icon name="pencil" />
              {letter.isDraft ? t`Keep writing` : t({ message: 'Change', comment: 'Verb: edit a letter' })}
            </Link>
            <Link to={href('/letters/:letterId/copy', { letterId: letter.id })} className="button-outline">
              {t`Copy to the page`}
            </Link>
          </>
        )}
        <PrintLink of={{ letter: letter.id }} className="button-outline">
          {t({ message: 'Print', comment: 'Verb' })}
        </PrintLink>
        <Form method="post" replace className="ms-auto">
          <ConfirmButton {...deleteQuestion()} more={confirmed} className="link-faint">
            {t`Delete this letter`}
          </ConfirmButton>
        </Form>
      </div>
      {reply && 'problem' in reply && (
        <Alert className="mt-4" scrollFor={reply}>
          {reply.problem}
        </Alert>
      )}
    </LettersFrame>
  );
}
