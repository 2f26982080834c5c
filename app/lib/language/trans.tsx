import { cloneElement, createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import { messageParts } from './format-message';
import type { Message } from './message';

interface TransProps extends Message {
  components?: Record<string, ReactElement>;
}

/** The macro `<Trans>` renders this. Tags such as `<0>` are read only in the translator's text, never in a value. */
export function Trans({ components = {}, ...message }: TransProps): ReactNode {
  const open: ReactNode[][] = [[]];
  const add = (node: ReactNode): void => {
    const siblings = open[0] ?? [];
    const last = siblings[siblings.length - 1];
    // One text node, so that a browser's own translator sees a whole sentence.
    if (typeof node === 'string' && typeof last === 'string') siblings[siblings.length - 1] = last + node;
    else if (node !== '') siblings.push(node);
  };

  for (const part of messageParts(message)) {
    if (typeof part !== 'string') {
      add(typeof part.value === 'number' ? String(part.value) : (part.value as ReactNode));
      continue;
    }
    for (const piece of part.split(/(<\/?\d+\/?>)/)) {
      const [, closes, name = '', isEmpty] = /^<(\/?)(\d+)(\/?)>$/.exec(piece) ?? [];
      const element = components[name];
      if (!element) add(piece);
      else if (isEmpty) add(element);
      else if (closes) add(cloneElement(element, undefined, ...(open.shift() ?? [])));
      else open.unshift([]);
    }
  }
  return createElement(Fragment, null, ...(open[0] ?? []));
}
