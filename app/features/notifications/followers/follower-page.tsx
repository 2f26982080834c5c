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
        title="This link no longer works"
        advice="It may be old, part of it may be missing, or the page may no longer be shared. If you still get emails, use the link in the latest one."
      />
    );
  const { petName, pagePath, pageTheme, isFollowing } = link;
  const promise =
    'We write when someone replies to you, and about anything new at most once a week. The family does not see your address.';
  const [title, words, action] = {
    confirm: isFollowing
      ? [`We will tell you when there is more of ${petName}`, promise, null]
      : [`Would you like to hear more of ${petName}?`, promise, 'Yes, tell me'],
    stop: isFollowing
      ? [`Stop emails about ${petName}?`, 'Anything that you shared stays on the page.', 'Stop these emails']
      : [
          'These emails have stopped',
          'We erase your address in three days. Anything that you shared stays on the page.',
          'Turn them back on',
        ],
  }[purpose] as [string, string, string | null];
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
          Visit the page
        </a>
      )}
    </MessagePage>
  );
}
