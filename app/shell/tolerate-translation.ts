/* eslint-disable @typescript-eslint/unbound-method -- each original is called with its own `this` */

/**
 * A browser's translator swaps text nodes for elements of its own. React then asks to move nodes that are
 * gone, and the DOM's exception would take the page, and anything typed on it, down.
 */
export function tolerateTranslation(): void {
  const { removeChild, insertBefore } = Node.prototype;

  Node.prototype.removeChild = function <T extends Node>(this: Node, child: T): T {
    return child.parentNode === this ? (removeChild.call(this, child) as T) : child;
  };
  Node.prototype.insertBefore = function <T extends Node>(this: Node, node: T, before: Node | null): T {
    return insertBefore.call(this, node, before?.parentNode === this ? before : null) as T;
  };
}
