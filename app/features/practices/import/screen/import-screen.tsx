import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { href } from 'react-router';
import { Alert } from '~/ui/alert';
import { ProgressBar } from '~/ui/progress-bar';
import type { ImportAnswer } from '../preview';
import { FileChoices } from './file-choices';
import { FileField } from './file-field';
import { FileGuide } from './file-guide';
import { LeftOut } from './left-out';
import { MadePages } from './made-pages';
import { PetList } from './pet-list';
import { useFilePreview } from './use-file-preview';

/** `answer` is the action's: to making pages, or to a file that was sent without scripts. */
export function ImportScreen({ answer }: { answer: ImportAnswer | undefined }): ReactNode {
  const { preview, message, progress, read } = useFilePreview(
    answer && 'preview' in answer ? answer.preview : null,
  );
  // Reading a file again puts the last answer behind us.
  const [dismissed, setDismissed] = useState<ImportAnswer>();
  const [hasFile, setHasFile] = useState(false);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const current = answer === dismissed ? undefined : answer;
  const report = current && 'report' in current ? current.report : null;
  const refused = current && 'message' in current ? current.message : null;
  const found = preview?.found;
  const fileProblem = message ?? (found ? null : refused);
  const label =
    progress !== null ? t`Reading the file…` : preview ? t`Read the file again` : t`Read the file`;

  function readAgain(form: HTMLFormElement): boolean {
    if (!read(form)) return false;
    setDismissed(answer);
    setHasFile(true);
    return true;
  }

  return (
    <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[25rem_minmax(0,1fr)] lg:gap-10">
      <form
        id="file-form"
        method="post"
        action={href('/practice/import')}
        encType="multipart/form-data"
        className="card grid grid-cols-1 gap-5 p-5 sm:p-6"
        onSubmit={(event) => {
          if (readAgain(event.currentTarget)) event.preventDefault();
        }}
      >
        <FileField isHeld={hasFile} isWantedAgain={preview !== null && !hasFile} onChoose={readAgain} />
        {preview && (
          <div hidden={report !== null} className="grid grid-cols-1 gap-5">
            <FileChoices key={preview.layout} preview={preview} onCorrect={readAgain} />
          </div>
        )}
        {fileProblem && (
          <Alert key={fileProblem} title={t`The file was not read`} scrollFor={fileProblem}>
            {fileProblem}
          </Alert>
        )}
        <button className={clsx('sm:justify-self-start', found || report ? 'button-outline' : 'button')}>
          <span key={label}>{label}</span>
        </button>
        {progress !== null && (
          <ProgressBar label={t`Sending the file`} percent={Math.floor(progress * 100)} />
        )}
      </form>
      <p role="status" className="sr-only">
        {progress === null && preview && !message && <span>{t`The file has been read.`}</span>}
      </p>
      <div className="grid grid-cols-1 gap-6">
        {!found && !report && <FileGuide />}
        {report && <MadePages report={report} leftOver={found ? found.morePets : 0} />}
        {found && !report && (
          <PetList
            offer={found}
            ticks={ticks}
            onTick={(changes) => {
              setTicks({ ...ticks, ...changes });
            }}
            isStale={progress !== null || message !== null}
            problem={refused}
          />
        )}
        {found && <LeftOut offer={found} />}
      </div>
    </div>
  );
}
