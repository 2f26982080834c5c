import type { ReactNode } from 'react';
import { NavLink } from 'react-router';

const sections = {
  '/admin': 'Reports',
  '/admin/taken-down': 'Taken down',
  '/admin/find': 'Find',
  '/admin/accounts': 'Accounts',
  '/admin/practices': 'Practices',
  '/admin/health': 'Health',
  '/admin/log': 'Log',
};

export function ConsolePage({
  title,
  intro,
  children,
}: {
  title: string;
  intro: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="page max-w-5xl pt-6 sm:pt-10">
      <nav aria-label="Operator console">
        <ul className="grid grid-cols-4 gap-1 rounded-3xl bg-tint p-1 sm:grid-cols-7">
          {Object.entries(sections).map(([path, label]) => (
            <li key={path}>
              <NavLink
                to={path}
                end
                className="flex h-full min-h-11 items-center justify-center rounded-[1.25rem] px-1 text-center text-sm leading-tight font-semibold text-accent hover:bg-card aria-[current]:bg-accent aria-[current]:text-on-accent"
              >
                {label}
              </NavLink>
            </li>
          ))}
        </ul>
      </nav>
      <h1 className="title mt-8">{title}</h1>
      <p className="mt-2 mb-7 max-w-2xl text-soft">{intro}</p>
      {children}
    </div>
  );
}
