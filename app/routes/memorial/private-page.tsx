import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link, type MetaDescriptor } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { noIndexMeta } from '~/lib/page-meta';
import { MessagePage } from '~/ui/message-page';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`This page is private`);
}

/** Where a link to a living pet's private page leads, after the goodbye too. */
export function loader(): { pagePhase: Phase } {
  return { pagePhase: 'living' };
}

export default function PrivatePage(): ReactNode {
  return (
    <MessagePage title={t`This page is private`} picture="/art/portrait/other/floral.svg">
      <p className="text-lg text-soft">
        {t`Only its owners can open it. If someone sent you the link, you can ask them to share the page.`}
      </p>
      <Link to={href('/login')} className="button-outline mt-3">
        {t`Sign in, if it is yours`}
      </Link>
    </MessagePage>
  );
}
