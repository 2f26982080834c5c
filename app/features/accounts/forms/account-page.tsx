import type { ReactNode } from 'react';

interface Props {
  title: string;
  introduction: ReactNode;
  /** An animal and a theme, such as `dog/sunset`. */
  portrait: string;
  children: ReactNode;
}

export function AccountPage({ title, introduction, portrait, children }: Props): ReactNode {
  return (
    <div className="relative isolate">
      <img
        src="/art/scene/lavender.svg"
        alt=""
        className="absolute inset-x-0 top-0 -z-10 h-36 w-full object-cover object-bottom sm:h-80"
      />
      <div className="mx-auto max-w-xl px-5 pt-6 sm:pt-28">
        <div className="sm:card flow-root sm:px-12 sm:pb-10 sm:shadow-lift">
          <header className="mb-6 text-center">
            <img
              src={`/art/portrait/${portrait}.svg`}
              alt=""
              width={120}
              height={144}
              className="mx-auto mb-4 h-32 w-27 rounded-t-[3.375rem] rounded-b-xl border-[5px] border-card bg-tint object-cover shadow-lift sm:-mt-20 sm:h-40 sm:w-34 sm:rounded-t-[4.25rem]"
            />
            <h1 className="text-[2rem] sm:text-[2.25rem]">{title}</h1>
            <p className="mt-2 text-balance text-soft">{introduction}</p>
          </header>
          {children}
        </div>
      </div>
    </div>
  );
}
