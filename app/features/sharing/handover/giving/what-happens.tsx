import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import type { GivingView } from './giving';

const whatGoes: Record<Phase, string> = {
  living:
    'Its words, recordings and everyone’s stories go with it, and so do the photos with their original files.',
  memorial:
    'Its words, recordings, stories and memories go with it, and so do the photos with their original files.',
};

export function WhatHappens({ view }: { view: GivingView }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4">
      <Point icon="heart" title="The page becomes theirs">
        <p>{whatGoes[view.pagePhase]} An original can show where it was taken.</p>
        {view.hasGoodDays && <p>The marked good days go too, with their notes.</p>}
      </Point>
      <Point icon="lock" title="Your private letters stay with you">
        <p>They never go with the page.</p>
      </Point>
      <Point icon="link" title="Your access ends, unless they keep you">
        <p>So do your co-owners’ access and the links that you have shared, unless the family keeps them.</p>
        <Link
          to={`${href('/memorial/:id/keepsakes', { id: view.memorialId })}#copy`}
          className="link inline-flex min-h-11 items-center"
        >
          Download a copy first
        </Link>
      </Point>
    </ul>
  );
}

interface PointProps {
  icon: 'heart' | 'lock' | 'link';
  title: string;
  children: ReactNode;
}

function Point({ icon, title, children }: PointProps): ReactNode {
  return (
    <li className="flex gap-3">
      <Icon name={icon} className="mt-0.5 size-6 text-accent" />
      <div className="min-w-0">
        <p className="font-semibold">{title}</p>
        <div className="text-soft">{children}</div>
      </div>
    </li>
  );
}
