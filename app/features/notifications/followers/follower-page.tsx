import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { portraitUrl } from '~/features/memorials/memorial';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { MessagePage } from '~/ui/message-page';
import type { FollowerLink } from './follower-links.server';

interface Props {
  link: FollowerLink | null;
  token: string;
  /** What the link in the email was for. */
  purpose: 'confirm' | 'stop';
}

export function FollowerPage({ link, token, purpose }: Props): ReactNode {
  if (!link)
    return (
      <DeadLinkPage
        title={t`This link no longer works`}
        advice={t`It may be old, part of it may be missing, or the page may no longer be shared. If you still get emails, use the link in the latest one.`}
      />
    );
  const { pagePath, pageTheme, isFollowing } = link;
  const [title, words, action] = purpose === 'confirm' ? confirmWording(link) : stopWording(link);
  return (
    <MessagePage key={title} title={title} picture={portraitUrl('other', pageTheme)}>
      <p className="text-lg text-soft">{words}</p>
      {action ? (
        <form
          method="post"
          action={href(isFollowing ? '/follow/:token/stop' : '/follow/:token', { token })}
          className="mt-3"
        >
          <button className={purpose === 'stop' && !isFollowing ? 'button-outline' : 'button'}>
            {action}
          </button>
        </form>
      ) : (
        <a href={pagePath} className="button mt-3">
          {t`Visit the page`}
        </a>
      )}
    </MessagePage>
  );
}

type Wording = [title: string, words: string, action: string | null];

function confirmWording({ petName, isFollowing }: FollowerLink): Wording {
  const promise = t`We write when someone replies to you, and about anything new at most once a week. The family does not see your address.`;
  return isFollowing
    ? [t`We will tell you when there is more of ${{ petName: petName ?? '' }}`, promise, null]
    : [t`Would you like to hear more of ${{ petName: petName ?? '' }}?`, promise, t`Yes, tell me`];
}

function stopWording(link: FollowerLink): Wording {
  return link.isFollowing
    ? [stopQuestion(link), t`Anything that you shared stays on the page.`, t`Stop these emails`]
    : [
        t`These emails have stopped`,
        t`We erase your address in three days. Anything that you shared stays on the page.`,
        t({ message: 'Turn them back on', comment: 'The emails' }),
      ];
}

function stopQuestion({ petName, pagePhase }: FollowerLink): string {
  if (petName !== null) return t`Stop emails about ${petName}?`;
  return pagePhase === 'living' ? t`Stop emails about this page?` : t`Stop emails about this memorial?`;
}
