import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { privacyDetails } from '~/features/memorials/privacy';
import { MemorialCard } from '~/features/page/memorial-card';
import { draftPath } from '~/features/wizard/draft';
import { MessagePage } from '~/ui/message-page';
import type { OwnMemorial } from './list-memorials.server';

export function Dashboard({ memorials }: { memorials: OwnMemorial[] }): ReactNode {
  if (memorials.length === 0) {
    return (
      <MessagePage title="Your memorials" picture="/art/portrait/dog/sunset.svg">
        <p className="text-lg text-soft">
          When you are ready, a name is all you need to begin. Everything is saved as you go.
        </p>
        <Link to="/create" className="button mt-3">
          Start Your Tribute
        </Link>
      </MessagePage>
    );
  }
  return (
    <div className="page pt-8 sm:pt-12">
      <h1 className="title">Your memorials</h1>
      <ul className="mt-6 grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3">
        {memorials.map(({ id, path, isDraft, privacy, pet, photo }) => (
          <li key={id}>
            <MemorialCard
              pet={pet}
              photo={photo}
              badges={<span className="badge">{isDraft ? 'Draft' : privacyDetails[privacy].label}</span>}
              title={
                <h2 className="written text-2xl">
                  <Link to={isDraft ? draftPath(id) : path} className="after:absolute after:inset-0">
                    {pet.name || 'No name yet'}
                  </Link>
                </h2>
              }
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
