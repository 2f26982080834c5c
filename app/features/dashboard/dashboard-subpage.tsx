import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { BackLink } from '~/ui/back-link';
import { dashboardWording } from './dashboard-wording';

interface Props {
  phase?: Phase;
  title: string;
  titleId?: string;
  intro: string;
  children: ReactNode;
}

export function DashboardSubpage({ phase = 'memorial', title, titleId, intro, children }: Props): ReactNode {
  return (
    <div className="page-narrow pt-6 sm:pt-10">
      <BackLink to="/dashboard">{dashboardWording(phase).title}</BackLink>
      <h1 id={titleId} tabIndex={-1} className="title mt-2">
        {title}
      </h1>
      <p className="mt-2 mb-7 text-soft">{intro}</p>
      {children}
    </div>
  );
}

export function OlderLink({ older, children }: { older: string | null; children: ReactNode }): ReactNode {
  return (
    older && (
      <Link to={`?before=${older}`} className="button-outline mt-6">
        {children}
      </Link>
    )
  );
}
