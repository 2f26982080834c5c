import type { ReactNode } from 'react';

const paths = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  plus: 'M12 5v14M5 12h14',
  down: 'M6 9.5l6 6 6-6',
  left: 'M14.5 6l-6 6 6 6',
  right: 'M9.5 6l6 6-6 6',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5.5v13L18.5 12z',
  sound: 'M4 9.5h3.5L12 6v12l-4.5-3.5H4zM15.5 9.5a3.5 3.5 0 010 5M18 7a7 7 0 010 10',
  muted: 'M4 9.5h3.5L12 6v12l-4.5-3.5H4zM16 10l4 4M20 10l-4 4',
  expand: 'M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15',
  live: 'M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM10.5 9v6l4.5-3z',
  share: 'M12 15V4M8 7.5l4-4 4 4M7 11H5v9h14v-9h-2',
  send: 'M20.5 3.5l-17 7 7 3 3 7zM10.5 13.5l10-10',
  video: 'M3.5 7h12v10h-12zM15.5 10.5l5-3v9l-5-3',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11',
  mail: 'M4 6h16v12H4zM4 7l8 6.5L20 7',
  pencil: 'M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM14 6.5l3.5 3.5',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  globe:
    'M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM3.5 12h17M12 3.5c-4.5 4.5-4.5 12.5 0 17M12 3.5c4.5 4.5 4.5 12.5 0 17',
  photo: 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01',
  landscape: 'M3 19l6-9 4 6 2.5-3 5.5 6zM17 5a2 2 0 100 4 2 2 0 000-4z',
  book: 'M5 18V6a2 2 0 012-2h12v12H7a2 2 0 000 4h12v-4',
  sliders: 'M4 8h9M17 8h3M4 16h3M11 16h9M15 6a2 2 0 100 4 2 2 0 000-4zM9 14a2 2 0 100 4 2 2 0 000-4z',
  microphone: 'M9 6.5a3 3 0 016 0V11a3 3 0 01-6 0zM6 11a6 6 0 0012 0M12 17v3.5',
  heart: 'M12 19.5C5 15 3.5 11.5 4.2 8.8 5.2 5 10 4.5 12 8.2c2-3.7 6.8-3.2 7.8.6.7 2.7-.8 6.2-7.8 10.7z',
  alert: 'M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 8v4.5M12 16h.01',
  search: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20',
};

export type IconName = keyof typeof paths;

/** `left` and `right` mean back and onward: styles/direction.css turns them on a right-to-left page. */
export function Icon({ name, className = 'size-5' }: { name: IconName; className?: string }): ReactNode {
  return (
    <svg
      data-icon={name}
      viewBox="0 0 24 24"
      className={`shrink-0 ${className}`}
      fill="none"
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={paths[name]} />
    </svg>
  );
}
