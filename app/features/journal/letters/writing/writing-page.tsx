import { ph, select, t } from '@lingui/core/macro';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { useNavigate, useRevalidator } from 'react-router';
import { focusOnceShown } from '~/lib/browser/focus-once-shown';
import { Alert } from '~/ui/alert';
import { Dictation, type DictationHandle } from '~/ui/dictation';
import { showNotice } from '~/ui/toast';
import { useHydrated } from '~/ui/use-hydrated';
import { letterPath, lettersPath } from '../letter';
import { LettersFrame } from '../letters-frame';
import { LetterPrompts } from '../prompts/letter-prompts';
import { EarlierLetters } from '../reading/letter-list';
import { PrintLink } from '../reading/print-link';
import { TuckedPhoto } from '../reading/tucked-photo';
import { keptApartMessage, savedNotice } from '../saving/letter-notices';
import type { RefusedLetter } from '../saving/letter-save';
import { SaveProblemAlert } from '../saving/save-problem';
import { letterFieldId, useLetterSaver } from '../saving/use-letter-saver';
import { DiscardButton } from './discard-button';
import { LetterField } from './letter-field';
import type { WritingView } from './open-sheet.server';
import { PhotoField } from './photo-field';
import { SaveStatusLine } from './save-status';
import { useLetterPhoto } from './use-letter-photo';
import { WhoCanRead } from './who-can-read';

interface Props {
  view: WritingView;
  refused: RefusedLetter | undefined;
  supportLines: ReactNode;
}

export function WritingPage({ view, refused, supportLines }: Props): ReactNode {
  const { page, writerIds, isChosen, earlier } = view;
  const [opened] = useState(view.opened);
  const [state, saver] = useLetterSaver({ memorialId: page.id, opened, writerIds, isChosen, refused });
  const { letter } = state;
  const { gender } = page;
  const photoControl = useLetterPhoto(page.id, saver, view.photos);
  const [isFinishing, setFinishing] = useState(false);
  const dictation = useRef<DictationHandle>(null);
  const hydrated = useHydrated();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const type = saver.type.bind(saver);

  async function finish(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isFinishing) return;
    setFinishing(true);
    await dictation.current?.end();
    const saved = (await photoControl.settled()) && (await saver.finish());
    setFinishing(false);
    if (!saved) return;
    showNotice(savedNotice(saved));
    if (isChosen) return navigate(letterPath(saved.id), { replace: true });
    saver.beginAnother();
    await revalidate();
    // Shows where the letter has gone, unless the next one is being begun.
    if (document.activeElement?.id !== letterFieldId) focusOnceShown(`letter-${saved.id}`);
  }

  const isChanged = letter.id === opened.id && !letter.isDraft && letter.text !== opened.text;
  return (
    <LettersFrame
      theme={page.theme}
      back={
        isChosen ? { to: lettersPath(page.id), label: t`Your letters` } : { to: page.path, label: page.name }
      }
      title={t`Letters to ${{ petName: page.name }}`}
      status={<SaveStatusLine state={state} />}
      holdsUnsaved={!['untouched', 'saved'].includes(state.status)}
      supportLines={supportLines}
    >
      <p className="text-soft">{t`A private place, apart from the page.`}</p>
      <LetterPrompts phase={page.phase} gender={page.gender} />
      <form
        id="letter-form"
        method="post"
        encType="multipart/form-data"
        className="grid grid-cols-1 gap-6"
        onSubmit={(event) => void finish(event)}
      >
        <div className="letter-sheet max-sm:-mx-2">
          <LetterField
            letter={letter}
            placeholder={select(gender, { other: `Dear ${ph({ petName: page.name })},` })}
            isEmptyRefused={state.status === 'empty'}
            readOnly={isFinishing}
            onChange={type}
          />
          {photoControl.photo && <TuckedPhoto photo={photoControl.photo} />}
          <PhotoField
            control={photoControl}
            refusal={letter === refused?.letter ? refused.photoProblem : undefined}
          />
        </div>
        {refused?.problem === 'photo' && letter === refused.letter && (
          <Alert tone="note">{t`Your words are saved, but the photo was not added.`}</Alert>
        )}
        {state.isKeptApart && <Alert tone="note">{keptApartMessage()}</Alert>}
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1">
          <button className="button px-9" aria-disabled={isFinishing}>
            {t`Save letter`}
          </button>
          {hydrated && letter.isDraft && letter.text !== '' && (
            <DiscardButton
              of="draft"
              onDiscard={() => {
                type('');
                photoControl.cancel();
                if (photoControl.photo) photoControl.remove();
              }}
            />
          )}
          {isChanged && (
            <DiscardButton
              of="changes"
              onDiscard={() => {
                type(opened.text);
              }}
            />
          )}
        </div>
        <SaveProblemAlert memorialId={page.id} {...state} />
        <Dictation ref={dictation} text={letter.text} onChange={type} />
      </form>
      <WhoCanRead needsWayBack={view.needsWayBack} />
      {!isChosen && (
        <EarlierLetters
          title={t`Earlier letters`}
          list={{ ...earlier, letters: earlier.letters.filter(({ id }) => id !== letter.id) }}
        >
          <PrintLink of={{ memorial: page.id }} className="link-faint">
            {t({ message: 'Print them all, as a PDF', comment: 'The letters' })}
          </PrintLink>
        </EarlierLetters>
      )}
    </LettersFrame>
  );
}
