import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import { useEffect, useEffectEvent, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { GuestEmailForm } from '~/features/accounts/guests/guest-email-form';
import { memorialPath } from '~/features/memorials/memorial-path';
import { postJson } from '~/lib/browser/fetch-json';
import { focusOnceShown } from '~/lib/browser/focus-once-shown';
import { Icon } from '~/ui/icon';
import { useCloseOnBack, useStayOnClose } from '~/ui/use-close-on-back';
import { SendForm } from './send-form';
import type { SendDetails } from './send-to-family';
import { UnlistForm } from './unlist-form';

/** One of the owner's tools, and the sheet that it opens. The page stays usable behind the sheet. */
export default function SendToFamily({
  details,
  className,
}: {
  details: SendDetails;
  className: string;
}): ReactNode {
  const [openFor, setOpenFor] = useState(details.openFor);
  const opener = useRef<HTMLButtonElement>(null);
  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setOpenFor('asked');
          focusOnceShown('send-title');
        }}
      >
        <button ref={opener} name="send" className={clsx(className, 'w-full', openFor && 'invisible')}>
          <Icon name="send" className="size-5.5 text-accent" />
          {t`Send to family`}
        </button>
      </form>
      {openFor && (
        <SendSheet
          details={{ ...details, openFor }}
          onClose={() => {
            setOpenFor(null);
            if (document.activeElement?.closest('[data-send-sheet]'))
              requestAnimationFrame(() => opener.current?.focus({ preventScroll: true }));
          }}
        />
      )}
    </>
  );
}

function SendSheet({ details, onClose }: { details: SendDetails; onClose: () => void }): ReactNode {
  const { memorialId, petName, openFor, privatePage, asksEmail } = details;
  const [isSent, setSent] = useState(false);
  const path = memorialPath(memorialId, 'send');

  const sheet = useRef<HTMLElement>(null);
  const savedName = useRef('');

  function tellServer(): void {
    const firstName = document.querySelector<HTMLInputElement>('#send-form [name=firstName]')?.value ?? '';
    void postJson(path, new URLSearchParams({ intent: 'done', firstName, corrected: savedName.current }), {
      keepalive: true,
    });
    savedName.current = firstName || savedName.current;
  }
  function close(event?: MouseEvent): void {
    event?.preventDefault();
    tellServer();
    onClose();
  }
  useStayOnClose();
  useCloseOnBack(close);

  const closeIfCoveringFocus = useEffectEvent(() => {
    const focused = document.activeElement;
    if (
      sheet.current &&
      focused?.matches(':focus-visible:not([tabindex="-1"])') &&
      isCovering(sheet.current, focused)
    )
      close();
  });
  useEffect(() => {
    // The browser scrolls to what has the focus only after this event.
    const check = (): void => void requestAnimationFrame(closeIfCoveringFocus);
    addEventListener('focusin', check);
    return () => {
      removeEventListener('focusin', check);
    };
  }, []);

  const closeButton = (
    <button form="close-send" className="button-outline shrink-0 px-5" onClick={close}>
      <span key={String(isSent)}>{isSent ? t`Done` : t`Not now`}</span>
    </button>
  );
  return (
    <section
      ref={sheet}
      data-send-sheet
      aria-labelledby="send-title"
      className="visible fixed inset-x-0 bottom-0 z-10 mx-auto max-h-[calc(100%-5rem)] overflow-y-auto rounded-t-3xl border border-b-0 border-line bg-card px-5 pt-4 pb-1 shadow-[0_-12px_40px_#2f283826] sm:max-w-md sm:px-7 sm:pt-6 sm:pb-3 xl:start-auto xl:end-3 xl:top-52 xl:bottom-auto xl:max-h-[calc(100%-14rem)] xl:max-w-96 xl:rounded-3xl xl:border-b"
      onKeyDown={({ key }) => {
        if (key === 'Escape') close();
      }}
      onBlur={({ target }) => {
        // The link may be opened before she comes back from her messages, and must by then say who is asking.
        if (target.matches('[name=firstName]')) tellServer();
      }}
    >
      <h2 id="send-title" tabIndex={-1} className="written mb-3 text-2xl">
        {openFor === 'published' ? t`${petName}’s page is ready` : t`Send ${petName}’s page`}
      </h2>
      <form id="close-send" method="post" action={path}>
        <input type="hidden" name="intent" value="done" />
      </form>
      {privatePage ? (
        <UnlistForm {...{ details, privatePage }} close={closeButton} />
      ) : (
        <SendForm
          details={details}
          close={closeButton}
          onSent={() => {
            setSent(true);
            tellServer();
          }}
        />
      )}
      {asksEmail ? (
        <GuestEmailForm>
          <span className="py-2 text-sm leading-snug text-soft">
            <Trans>
              You have no account. <span className="link">Email me a recovery link</span>, and tell me when
              someone writes.
            </Trans>
          </span>
        </GuestEmailForm>
      ) : (
        <a href={memorialPath(memorialId, 'sharing')} className="link-faint">
          {t`Family and sharing`}
        </a>
      )}
    </section>
  );
}

function isCovering(sheet: Element, element: Element): boolean {
  const [over, under] = [sheet.getBoundingClientRect(), element.getBoundingClientRect()];
  return (
    !sheet.contains(element) &&
    under.bottom > over.top &&
    under.top < over.bottom &&
    under.right > over.left &&
    under.left < over.right
  );
}
