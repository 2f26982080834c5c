import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import type { GivingView } from './giving';

function whatGoes(): Record<Phase, string> {
  return {
    living: t`Its words, recordings and everyone’s stories go with it, and so do the photos with their original files.`,
    memorial: t`Its words, recordings, stories and memories go with it, and so do the photos with their original files.`,
  };
}

export function WhatHappens({ view }: { view: GivingView }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4">
      <Point icon="heart" title={t`The page becomes theirs`}>
        <p>
          {whatGoes()[view.pagePhase]} {t`An original can show where it was taken.`}
        </p>
        {view.hasGoodDays && <p>{t`The marked good days go too, with their notes.`}</p>}
      </Point>
      <Point icon="lock" title={t`Your private letters stay with you`}>
        <p>{t`They never go with the page.`}</p>
      </Point>
      <Point icon="link" title={t`Your access ends, unless they keep you`}>
        <p>{t`So do your co-owners’ access and the links that you have shared, unless the family keeps them.`}</p>
        <Link
          to={`${href('/memorial/:id/keepsakes', { id: view.memorialId })}#copy`}
          className="link inline-flex min-h-11 items-center"
        >{t`Download a copy first`}</Link>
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
