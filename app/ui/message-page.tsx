import type { ReactNode } from 'react';

interface Props {
  title: string;
  picture?: string;
  children: ReactNode;
}

/** A page that shows a single message under an illustration. */
export function MessagePage({
  title,
  picture = '/art/portrait/other/lavender.svg',
  children,
}: Props): ReactNode {
  return (
    <div className="page-narrow flex max-w-2xl flex-col items-center gap-4 pt-12 text-center sm:pt-20">
      <img
        src={picture}
        alt=""
        width={150}
        height={180}
        className="mb-3 h-45 rounded-t-[75px] rounded-b-xl border-[6px] border-card bg-tint object-cover shadow-lift"
      />
      <h1 className="title written">{title}</h1>
      {children}
    </div>
  );
}
