import { useRef, type ReactNode } from 'react';
import { href, Link } from 'react-router';
import { plural } from '~/lib/text';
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
    made > 0 && 'At the desk you can add photos and signed lines, and print the cards.',
    repeated > 0 && `${plural(repeated, 'pet')} already had a page, and did not get another.`,
    leftOver > 0 && `The file has ${plural(leftOver, 'more pet')}. Read it again to go on.`,
    ...refused,
  ].filter((sentence) => sentence !== false);

  return (
    <section className="card grid grid-cols-1 gap-3 p-5 sm:p-8">
      <h2 ref={heading} tabIndex={-1} className="text-2xl outline-none">
        {made > 0 ? `${plural(made, 'page')} made` : 'No new pages were made'}
      </h2>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      <Link to={href('/practice')} className="button mt-2 sm:justify-self-start">
        Go to the desk
      </Link>
    </section>
  );
}
