import type { ReactNode } from 'react';

interface Props {
  /** The page's picture, which opens in a new tab without scripts. */
  href: string;
  onOpen: () => void;
  children: ReactNode;
}

/** Fills its positioned parent. */
export function PageLink({ href, onOpen, children }: Props): ReactNode {
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      aria-haspopup="dialog"
      className="absolute inset-0 cursor-zoom-in"
      onClick={(event) => {
        event.preventDefault();
        onOpen();
      }}
    >
      {children}
    </a>
  );
}
