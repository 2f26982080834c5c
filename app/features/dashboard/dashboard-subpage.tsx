import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { BackLink } from '~/ui/back-link';

interface Props {
  title: string;
  titleId?: string;
  intro: string;
  children: ReactNode;
}

export function DashboardSubpage({ title, titleId, intro, children }: Props): ReactNode {
  return (
    <div className="page-narrow pt-6 sm:pt-10">
      <BackLink to="/dashboard">Your memorials</BackLink>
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
