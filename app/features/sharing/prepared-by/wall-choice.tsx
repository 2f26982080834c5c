import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { ChoiceCard, type ChoiceProps } from './choice-card';
import type { PreparedByView } from './prepared-by';

export function WallChoice({ view, reply }: ChoiceProps): ReactNode {
  const { practice, choseWall, wall, petName, privacy, pagePhase } = view;
  const isOffered = practice !== null && pagePhase === 'memorial';
  if (pagePhase === 'living' && !choseWall) return null;
  return (
    <ChoiceCard
      view={view}
      reply={reply}
      choice="wall"
      title={pagePhase === 'living' ? t`A place on their wall` : t`A place on their wall of remembrance`}
      status={describeStatus(view)}
      buttons={choseWall ? { off: t`Leave their wall` } : { on: isOffered ? t`Join their wall` : undefined }}
    >
      {isOffered && (
        <div className="grid gap-2 wrap-anywhere text-soft">
          <p>{t`The wall is a page of the pets that this practice cared for. Anyone who has its address can see it, and the practice may share that address widely. We ask search engines not to list it.`}</p>
          <p key={privacy} className="text-ink">
            {privacy === 'public'
              ? t`Because this page is public, the wall shows ${petName}’s name, years and main photo, with a link to the page.`
              : t`The wall shows only ${petName}’s name and years, and our drawing of their kind of animal in this page’s colors. It has no photo, and no link to the page.`}
          </p>
          <p key={`if not ${privacy}`}>
            {privacy === 'public'
              ? t`If you make the page unlisted or private, the link goes and our drawing replaces the photo.`
              : t`If you ever make the page public, the wall will also show its main photo and link to it.`}
          </p>
          {wall === 'closed' ? (
            <p>{t`Their wall is not open now. You can still choose, and they can open it at any time.`}</p>
          ) : (
            <a
              href={href('/practice/:practiceId/wall', { practiceId: practice.id })}
              className="link justify-self-start py-2"
            >{t`See their wall`}</a>
          )}
        </div>
      )}
    </ChoiceCard>
  );
}

function describeStatus({ choseWall, wall, petName, pagePhase }: PreparedByView): string {
  if (!choseWall) return t`${petName} is not on their wall.`;
  if (pagePhase === 'living')
    return t`You chose their wall earlier. ${petName} is not shown there while this page is in the present tense.`;
  return {
    open: t`${petName} is on their wall.`,
    closed: t`${petName} will be on their wall when it opens.`,
    'left-out': t`You chose their wall, but the practice is not showing ${petName} there just now.`,
  }[wall];
}
