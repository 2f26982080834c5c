import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { MessagePage } from '~/ui/message-page';

export function LandingPage(): ReactNode {
  return (
    <MessagePage title="A place to remember your pet" picture="/art/portrait/dog/sunset.svg">
      <p className="text-lg text-soft">
        Make a memorial page with their photos and your words. Family and friends can light a candle, leave a
        flower and share a memory. It is free, with no ads.
      </p>
      <Link to="/create" className="button mt-3">
        Start Your Tribute
      </Link>
    </MessagePage>
  );
}
