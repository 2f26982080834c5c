import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Html } from '../guide-view';
import { ProseText } from '../prose-text';
import { Bullets } from './lists';

export function Cards({ cards }: { cards: { title: string; text: Html; points?: Html[] }[] }): ReactNode {
  const paired = cards.length % 2 === 0 && cards.every(({ points }) => !points?.length);
  return (
    <ul className={clsx('grid grid-cols-1 gap-4', paired && 'sm:grid-cols-2')}>
      {cards.map(({ title, text, points = [] }) => (
        <li key={title} className="card space-y-2 p-5 text-base sm:p-6">
          <h3 className="text-xl text-accent">{title}</h3>
          <p>
            <ProseText text={text} />
          </p>
          {points.length > 0 && <Bullets items={points} />}
        </li>
      ))}
    </ul>
  );
}

export function Note({ title, text }: { title: string; text: Html }): ReactNode {
  return (
    <div role="note" className="rounded-e-card border-s-4 border-accent bg-tint p-5 sm:px-6">
      <h3 className="mb-1.5 text-xl">{title}</h3>
      <p>
        <ProseText text={text} />
      </p>
    </div>
  );
}

export function Questions({ questions }: { questions: { question: string; answer: Html }[] }): ReactNode {
  return (
    <div className="divide-y divide-line border-t border-line">
      {questions.map(({ question, answer }) => (
        <div key={question} className="py-5 last:pb-0">
          <h3 className="mb-1.5 text-xl">{question}</h3>
          <p>
            <ProseText text={answer} />
          </p>
        </div>
      ))}
    </div>
  );
}
