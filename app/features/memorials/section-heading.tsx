import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '~/ui/icon';

/** Where an owner changes one section. Visitors are given none. */
export interface SectionEdit {
  path: string;
  /** Its accessible name, which says what it changes and starts with `word`. */
  label: string;
  word?: string;
  icon?: IconName;
}

interface Props {
  id: string;
  edit?: SectionEdit | undefined;
  className?: string;
  children: string;
}

/** Centered, except on a phone where the owner's Edit needs the end of the line. */
export function SectionHeading({ id, edit, className = 'mb-6', children }: Props): ReactNode {
  return (
    <div
      className={clsx(
        'grid items-center gap-x-2',
        edit && 'grid-cols-[1fr_auto] sm:grid-cols-[1fr_auto_1fr]',
        className,
      )}
    >
      <h2
        id={id}
        tabIndex={-1}
        className={clsx('heading written', edit ? 'sm:col-start-2 sm:text-center' : 'text-center')}
      >
        {children}
      </h2>
      {edit && <EditLink edit={edit} className="-me-3 justify-self-end" />}
    </div>
  );
}

export function EditLink({ edit, className }: { edit: SectionEdit; className?: string }): ReactNode {
  const {
    path,
    label,
    word = t({ message: 'Edit', comment: 'Verb, on a small link beside a heading' }),
    icon = 'pencil',
  } = edit;
  return (
    <a href={path} aria-label={label} className={clsx('button-quiet gap-1.5 print:hidden', className)}>
      <Icon name={icon} />
      {word}
    </a>
  );
}

/** Stands in for an empty section, for its owners alone. Its margins draw several of them together. */
export function SectionInvitation({
  id,
  path,
  icon = 'plus',
  children,
}: Record<'id' | 'path' | 'children', string> & { icon?: IconName }): ReactNode {
  return (
    <p id={id} className="page-narrow page-section -my-5.5 sm:-my-7.5 print:hidden">
      <a
        href={path}
        className="flex min-h-14 items-center justify-center gap-2 rounded-card border border-dashed border-field px-4 py-2 leading-tight font-semibold text-accent hover:bg-tint"
      >
        <Icon name={icon} />
        <span className="written min-w-0">{children}</span>
      </a>
    </p>
  );
}
