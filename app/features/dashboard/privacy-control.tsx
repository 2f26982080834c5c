import { useEffect, useRef, type ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { OldLinksWarning } from '~/features/editor/fields/old-links-warning';
import { privacies, privacyDetails } from '~/features/memorials/access/privacy';
import { Choice } from '~/ui/choice';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import type { OwnMemorial } from './list-memorials.server';

export function PrivacyControl({
  memorial,
  problem,
}: {
  memorial: OwnMemorial;
  problem?: string;
}): ReactNode {
  const { id, privacy, customUrl } = memorial;
  const busy = useNavigation().state !== 'idle';
  const summary = useRef<HTMLElement>(null);
  const shown = useRef(privacy);

  useEffect(() => {
    if (shown.current === privacy) return;
    shown.current = privacy;
    summary.current?.parentElement?.removeAttribute('open');
    summary.current?.focus();
  }, [privacy]);

  return (
    <details open={problem ? true : undefined} className="group/privacy">
      <summary
        ref={summary}
        className="menu-item cursor-pointer list-none [&::-webkit-details-marker]:hidden"
      >
        <Icon name={privacyDetails[privacy].icon} className="size-5 text-accent" />
        <span key={privacy} className="flex-1">
          Privacy: <b className="font-semibold">{privacyDetails[privacy].label}</b>
        </span>
        <Icon name="down" className="size-5 text-soft group-open/privacy:rotate-180" />
      </summary>
      <Form
        key={privacy}
        method="post"
        action="/dashboard"
        replace
        preventScrollReset
        className="group grid gap-2.5 p-2"
      >
        <input type="hidden" name="intent" value="privacy" />
        <input type="hidden" name="memorial" value={id} />
        <input type="hidden" name="knownUrl" value={customUrl ?? ''} />
        <fieldset className="grid min-w-0 gap-2.5">
          <legend className="sr-only">Who can see this page</legend>
          {privacies.map((choice) => (
            <Choice
              key={choice}
              type="radio"
              name="privacy"
              value={choice}
              label={privacyDetails[choice].label}
              detail={privacyDetails[choice].summary}
              defaultChecked={choice === privacy}
            />
          ))}
        </fieldset>
        {privacy === 'public' && (
          // Shown by CSS, so that the warning also appears before scripts arrive.
          <div className="hidden group-has-[[value=unlisted]:checked]:block [&_[role=status]>svg]:hidden">
            <OldLinksWarning />
          </div>
        )}
        {problem && <FieldError>{problem}</FieldError>}
        <button disabled={busy} className="button">
          Save privacy
        </button>
      </Form>
    </details>
  );
}
