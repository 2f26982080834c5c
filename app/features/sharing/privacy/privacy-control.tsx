import { plural, t } from '@lingui/core/macro';
import type { ReactNode, ComponentProps } from 'react';
import {
  privacies,
  privacyDetails,
  describePrivacy,
  type Privacy,
} from '~/features/memorials/access/privacy';
import type { Phase } from '~/features/memorials/memorial';
import { Checkbox } from '~/ui/checkbox';
import { Choice } from '~/ui/choice';
import { FieldError } from '~/ui/field';
import type { Audience, PrivacyOptions } from './audience';
import { describeConsequences } from './describe-consequences';

const keptForOwners: Record<Phase, (count: number) => string> = {
  living: (count) =>
    plural(count, { one: '# story stays with the owners', other: '# stories stay with the owners' }),
  memorial: (count) =>
    plural(count, { one: '# memory stays with the owners', other: '# memories stay with the owners' }),
};

interface Props {
  audience: Audience;
  value: string;
  onChange: (privacy: Privacy) => void;
  /** What a form had ticked, when it is shown again without scripts. */
  sent?: PrivacyOptions | undefined;
  error?: string | undefined;
}

/**
 * The one way to choose a page's privacy. The chosen card says who will see what. CSS opens it, so that it does so
 * before scripts arrive too.
 */
export function PrivacyControl({ audience, value, onChange, sent, error }: Props): ReactNode {
  return (
    <fieldset className="grid min-w-0 gap-2.5">
      <legend className="mb-2 font-semibold">
        {t({ message: 'Privacy', context: 'who can see a page' })}
      </legend>
      {privacies.map((privacy) => (
        <Choice
          key={privacy}
          type="radio"
          name="privacy"
          value={privacy}
          label={privacyDetails(privacy).label}
          detail={describePrivacy(privacy, audience)}
          checked={value === privacy}
          onChange={() => {
            onChange(privacy);
          }}
          whenChecked={
            privacy !== audience.privacy && <Consequences privacy={privacy} audience={audience} sent={sent} />
          }
        />
      ))}
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}

export function Consequences({
  privacy,
  audience,
  sent,
}: { privacy: Privacy } & Pick<Props, 'audience' | 'sent'>): ReactNode {
  const { ownersOnly, liveUrl } = audience;
  const address = `/memorial/${liveUrl ?? ''}`;
  return (
    <div className="grid gap-3 text-sm">
      {audience.privacy && (
        <p className="-mb-2 font-semibold">
          {t({ message: 'Once you save:', comment: 'Heads a list of what will change' })}
        </p>
      )}
      <ul className="grid list-disc gap-1 ps-5 marker:text-accent">
        {describeConsequences(privacy, audience).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {ownersOnly && (
        <Option
          name={`showMemories.${privacy}`}
          value={ownersOnly.newest}
          defaultChecked={Boolean(sent?.showMemoriesUntil)}
          title={keptForOwners[audience.phase](ownersOnly.count)}
          text={t`Visitors will not see what is on the wall from while the page was private. You can show each one later, from the wall.`}
          label={t`Let visitors see these too`}
        />
      )}
      {privacy === 'unlisted' && (audience.privacy === 'public' || liveUrl) && (
        <Option
          name="retireOldLinks"
          defaultChecked={sent?.retireOldLinks}
          title={t`Its old links still work`}
          text={
            audience.privacy === 'public'
              ? t`This page has been public, so anyone who saved or shared its address can still open it.`
              : t`Anyone who has or guesses an address such as ${address} will be able to open it.`
          }
          label={t`Retire the old links`}
        >
          {t`It gets a new address that is hard to guess. Its long permanent address and any family links keep working, so to shut everyone out, add a password as well.`}
        </Option>
      )}
    </div>
  );
}

function Option({
  title,
  text,
  label,
  children,
  ...input
}: Record<'title' | 'text' | 'label', string> & ComponentProps<'input'>): ReactNode {
  return (
    <div className="rounded-xl bg-card px-3 pt-3 pb-1.5">
      <p className="font-semibold">{title}</p>
      <p className="wrap-anywhere text-soft">{text}</p>
      <Checkbox {...input} label={label} />
      {children && <p className="pb-1.5 text-soft">{children}</p>}
    </div>
  );
}
