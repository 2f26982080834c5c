import { plural, t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { href, Link } from 'react-router';
import { useOnMount } from '~/ui/use-on-mount';
import type { MadeReport } from '../preview';

export function MadePages({
  report: { made, repeated, refused },
  leftOver,
}: {
  report: MadeReport;
  leftOver: number;
}): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useOnMount(() => heading.current?.focus());
  const sentences = [
    made > 0 && t`At the desk you can add photos and signed lines, and print the cards.`,
    repeated > 0 &&
      plural(
        { count: repeated },
        {
          one: '# pet already had a page, and did not get another.',
          other: '# pets already had a page, and did not get another.',
        },
      ),
    leftOver > 0 &&
      plural(
        { count: leftOver },
        {
          one: 'The file has # more pet. Read it again to go on.',
          other: 'The file has # more pets. Read it again to go on.',
        },
      ),
    ...refused,
  ].filter((sentence) => sentence !== false);

  return (
    <section className="card grid grid-cols-1 gap-3 p-5 sm:p-8">
      <h2 ref={heading} tabIndex={-1} className="text-2xl outline-none">
        {made > 0
          ? plural({ count: made }, { one: '# page made', other: '# pages made' })
          : t`No new pages were made`}
      </h2>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      <Link to={href('/practice')} className="button mt-2 sm:justify-self-start">{t`Go to the desk`}</Link>
    </section>
  );
}
