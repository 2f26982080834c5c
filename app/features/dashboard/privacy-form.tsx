import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { privacyDetails, type Privacy } from '~/features/memorials/access/privacy';
import type { Audience } from '~/features/sharing/privacy/audience';
import { PrivacyControl } from '~/features/sharing/privacy/privacy-control';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useOnMount } from '~/ui/use-on-mount';
import type { OwnMemorial } from './list-memorials.server';

export function PrivacyForm({ memorial, problem }: { memorial: OwnMemorial; problem?: string }): ReactNode {
  const { id, privacy, customUrl, audience } = memorial;
  const busy = useNavigation().state !== 'idle';
  const summary = useRef<HTMLElement>(null);
  const shown = useRef(privacy);

  useEffect(() => {
    if (shown.current === privacy) return;
    shown.current = privacy;
    summary.current?.parentElement?.removeAttribute('open');
    summary.current?.focus();
  }, [privacy]);

  const setting =
    privacy === 'unlisted' && audience.hasPassword
      ? t`Unlisted, with a password`
      : privacyDetails(privacy).label;
  return (
    <details open={problem ? true : undefined} className="group/privacy">
      <summary
        ref={summary}
        className="menu-item cursor-pointer list-none [&::-webkit-details-marker]:hidden"
      >
        <Icon name={privacyDetails(privacy).icon} className="size-5 text-accent" />
        <span key={privacy} className="flex-1">
          <Trans>
            Privacy: <b className="font-semibold">{setting}</b>
          </Trans>
        </span>
        <Icon name="down" className="size-5 text-soft group-open/privacy:rotate-180" />
      </summary>
      <Form
        key={privacy}
        method="post"
        action="/dashboard"
        replace
        preventScrollReset
        className="grid gap-2.5 p-2"
      >
        <input type="hidden" name="intent" value="privacy" />
        <input type="hidden" name="memorial" value={id} />
        <input type="hidden" name="knownUrl" value={customUrl ?? ''} />
        <input type="hidden" name="knownPrivacy" value={privacy} />
        <input type="hidden" name="knownPhase" value={audience.phase} />
        <PrivacyChoices audience={audience} saved={privacy} />
        {problem && <FieldError>{problem}</FieldError>}
        <button disabled={busy} className="button">
          {t`Save privacy`}
        </button>
      </Form>
    </details>
  );
}

function PrivacyChoices({ audience, saved }: { audience: Audience; saved: Privacy }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<string>(saved);
  useOnMount(() => {
    setChosen(box.current?.querySelector<HTMLInputElement>('[name=privacy]:checked')?.value ?? saved);
  });
  return (
    <div ref={box}>
      <PrivacyControl audience={audience} value={chosen} onChange={setChosen} />
    </div>
  );
}
