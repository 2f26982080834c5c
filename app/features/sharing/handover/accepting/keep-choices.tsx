import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { describePrivacy, type Privacy } from '~/features/memorials/access/privacy';
import { Choice } from '~/ui/choice';
import { Fold } from '~/ui/fold';
import type { CurrentSharing, OfferView, Recipient } from './offer';

interface Props {
  offer: OfferView;
  recipient: Recipient;
}

function sharingLabels(): Record<Privacy, string> {
  return {
    public: t`Keep it public`,
    unlisted: t`Keep it open to people with the link`,
    private: t`Keep its other co-owners`,
  };
}

/** Each says who would see what before it is checked. */
export function KeepChoices({ offer: { fromName, sharing }, recipient }: Props): ReactNode {
  const giverMay = [
    t`They could see and edit the page, even while it is private, until you remove them.`,
    describeByline(recipient),
  ];
  return (
    <Fold
      isNested
      title={
        sharing
          ? t`Keep others involved`
          : t({ message: 'Let them go on helping', comment: '“Them” is the person who made the page' })
      }
      summary={t`Optional`}
      needsAttention={false}
    >
      <div className="grid grid-cols-1 gap-3">
        <Choice
          type="checkbox"
          name="keepGiver"
          label={
            <span className="written">
              {fromName ? t`Keep ${{ personName: fromName }} as a co-owner` : t`Keep its maker as a co-owner`}
            </span>
          }
          detail={giverMay.join(' ').trim()}
        />
        {sharing && (
          <Choice
            type="checkbox"
            name="keepSharing"
            label={sharingLabels()[sharing.privacy]}
            detail={describeSharing(sharing, recipient)}
          />
        )}
      </div>
    </Fold>
  );
}

function describeSharing(sharing: CurrentSharing, recipient: Recipient): string {
  const { privacy, coOwners, hasInvitations } = sharing;
  const isShared = privacy !== 'private';
  return [
    isShared && describePrivacy(privacy, { ...sharing, holdBack: recipient.holdBack }),
    privacy === 'unlisted' && t`That includes whoever made it.`,
    isShared && hasInvitations && t`Links that were sent to family or helpers keep working.`,
    coOwners > 0 &&
      plural(
        { count: coOwners },
        {
          one: 'One other person stays a co-owner, and can edit it.',
          other: '# other people stay co-owners, and can edit it.',
        },
      ),
    describeByline(recipient),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeByline({ firstName, contact }: Recipient): string {
  if (firstName && contact)
    return t`The page shows your first name, ${firstName}, and your contact line, “${contact}”.`;
  if (contact) return t`The page shows your contact line, “${contact}”.`;
  return firstName && t`The page shows your first name, ${firstName}.`;
}
