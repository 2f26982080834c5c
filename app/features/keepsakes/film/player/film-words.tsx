import type { ReactNode } from 'react';
import type { Storyboard } from '../storyboard/storyboard';

/** Every word of a film, in order, to be read at one's own pace. */
export function FilmWords({ storyboard }: { storyboard: Storyboard }): ReactNode {
  return (
    <ol lang={storyboard.language} className="grid grid-cols-1 gap-4">
      {storyboard.scenes.map(
        ({ text }, scene) =>
          text && (
            <li key={scene}>
              {text.paragraphs.map(({ text: words, font }, at) => (
                <p
                  key={at}
                  dir="auto"
                  className={font === 'serif' ? 'written font-serif' : 'written text-soft'}
                >
                  {words}
                </p>
              ))}
            </li>
          ),
      )}
    </ol>
  );
}
