import { plural, t } from '@lingui/core/macro';
import type { ReactNode, SyntheticEvent } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { Fold } from '~/ui/fold';
import { chooserDestination } from './chooser-destination';
import { ChooserPager } from './chooser-pager';
import { MemoryTile, PhotoTile } from './chooser-tiles';
import { chooserWords, type ChooserView } from './chooser-view';
import { usePicks } from './use-picks';

interface Props {
  view: ChooserView;
  /** Why a form that was sent without scripts was refused. */
  refusal: string | undefined;
}

export function ChooserPage({ view, refusal }: Props): ReactNode {
  const { list, checked, onlyChosen } = view;
  const words = chooserWords(view.pagePhase)[list];
  const { form, count, problem, save } = usePicks(view);
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const failure = problem ?? (count === view.count && refusal);

  function leave(event: SyntheticEvent<HTMLFormElement, SubmitEvent>): void {
    // Safari before 15.4 does not say which button it was, and posts the form as it would without scripts.
    const button = event.nativeEvent.submitter;
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    fields.set('go', button.value);
    void save().then((isSaved) => {
      if (isSaved) void navigate(chooserDestination(view.memorialId, list, query, fields));
    });
  }

  return (
    <div className="page grid grid-cols-1 gap-5 pt-6 sm:pt-10">
      <div className="mx-auto grid max-w-2xl grid-cols-1 gap-2 sm:text-center">
        <h1 className="title">{words.title}</h1>
        <p className="text-soft">{words.advice}</p>
      </div>
      <form
        ref={form}
        method="post"
        onChange={() => void save()}
        onSubmit={leave}
        className="grid grid-cols-1 gap-5"
      >
        {checked.map((id) => (
          <input key={id} type="hidden" name="was" value={id} />
        ))}
        <div className="flex justify-center gap-2">
          <button
            name="go"
            value="1"
            aria-pressed={!onlyChosen}
            className={onlyChosen ? 'button-quiet' : 'button-outline'}
          >
            {plural({ count: view.total }, { other: `All #` })}
          </button>
          <button
            name="go"
            value="chosen"
            aria-pressed={onlyChosen}
            className={onlyChosen ? 'button-outline' : 'button-quiet'}
          >
            {t({ message: 'In the book', comment: 'A filter: show only what is in the book' })}
          </button>
        </div>
        {view.photos.length + view.memories.length === 0 ? (
          <p className="text-center text-soft">{words.none}</p>
        ) : list === 'photos' ? (
          <ul className="grid grid-cols-3 gap-1.5 sm:grid-cols-4 sm:gap-3 lg:grid-cols-6">
            {view.photos.map((photo) => (
              <PhotoTile key={photo.id} photo={photo} isChecked={checked.includes(photo.id)} />
            ))}
          </ul>
        ) : (
          <ul className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-2">
            {view.memories.map((memory) => (
              <MemoryTile key={memory.id} memory={memory} isChecked={checked.includes(memory.id)} />
            ))}
          </ul>
        )}
        <ChooserPager page={view.page} lastPage={view.lastPage} />
        <div
          data-sticky-bar
          className="card sticky bottom-3 z-30 mx-auto w-full max-w-xl p-2 ps-5 shadow-lift"
        >
          {failure && (
            <p role="alert" className="pe-3 pt-1 pb-2 text-sm text-danger">
              {failure}
            </p>
          )}
          <div className="flex items-center justify-between gap-3">
            <p role="status" className="font-semibold">
              <span key={count}>{plural(count, { other: `# in the book` })}</span>
            </p>
            <button name="go" value="done" className="button px-8">
              {t`Done`}
            </button>
          </div>
        </div>
      </form>
      {view.hasPicks && (
        <form method="post" className="mx-auto w-full max-w-xl">
          <Fold
            title={t`Start over`}
            summary={t`Forget what was put in and taken out here.`}
            needsAttention={false}
            isNested
          >
            <button name="intent" value="reset" className="button-outline">
              {words.reset}
            </button>
          </Fold>
        </form>
      )}
    </div>
  );
}
