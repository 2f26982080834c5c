import type { ReactNode } from 'react';
import type { Html } from './guide-view';

export function ProseText({ text }: { text: Html }): ReactNode {
  return <span className="prose" dangerouslySetInnerHTML={{ __html: text.html }} />;
}
