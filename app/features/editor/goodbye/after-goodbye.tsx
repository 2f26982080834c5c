import { t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { Form, href, Link } from 'react-router';
import { LastDaysOffer } from '~/features/media/album/last-days/last-days-offer';
import type { Privacy } from '~/features/memorials/access/privacy';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { useHydrated } from '~/ui/use-hydrated';
import { useOnMount } from '~/ui/use-on-mount';
import type { GoodbyePageData, GoodbyeReply } from './goodbye';
import { QuietPage } from './quiet-page';

function whoSees(privacy: Privacy): string {
  return {
    public: t`The page is a memorial now, and it is public. We have told no one.`,
    unlisted: t`The page is a memorial now, and it is unlisted. We have told no one.`,
    private: t`The page is a memorial now, and it is private. We have told no one.`,
  }[privacy];
}

export function AfterGoodbye({
  memorialId: id,
  pet,
  privacy,
  viewPath,
  lastDays,
  reply,
}: GoodbyePageData & { reply?: GoodbyeReply }): ReactNode {
  const message = useRef<HTMLDivElement>(null);
  const replacesForm = useHydrated();
  // The URL has not changed, so nothing else tells a screen reader that the form is gone.
  useOnMount(() => {
    if (replacesForm) message.current?.focus({ preventScroll: true });
  });

  return (
    <QuietPage pet={pet} title={t`We are so sorry about ${{ petName: pet.name }}`}>
      <div ref={message} tabIndex={-1} className="grid justify-items-center gap-3 text-center outline-none">
        {pet.passingDate && <p className="font-serif text-lg text-accent">{lifeDates(pet)}</p>}
        <p className="text-lg text-soft">{whoSees(privacy)}</p>
        <p className="text-soft">
          {t`Nothing more needs doing today. Your own words are just as you wrote them.`}
        </p>
        <div className="mt-2 button-row">
          <Link to={viewPath} className="button">
            {t`See the memorial`}
          </Link>
          <Link to={href('/memorial/:id/letters', { id })} className="button-outline">
            {t`Write a private letter`}
          </Link>
        </div>
      </div>
      {lastDays && <LastDaysOffer lastDays={lastDays} problem={reply?.problem} />}
      <Form
        method="post"
        action={href('/memorial/:id/still-with-us', { id })}
        replace
        className="mt-3 grid justify-items-center gap-2 border-t border-line pt-6 text-center"
      >
        <p id="undo-hint" className="text-sm text-soft">
          {t`If this was a mistake, you can undo it, now or later in Settings. The date is removed and any candles are put away. Privacy and veils stay as they are now.`}
        </p>
        <button aria-describedby="undo-hint" className="button-quiet">
          {t`Undo the goodbye`}
        </button>
      </Form>
    </QuietPage>
  );
}
