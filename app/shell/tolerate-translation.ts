/* eslint-disable @typescript-eslint/unbound-method -- each original is called with its own `this` */

/**
 * A browser's translator replaces text nodes with its own elements. React then tries to move or remove nodes
 * that are gone, and the resulting DOM exception would crash the page and lose anything typed on it.
 *
 * Only pages to work in need this. An island keeps text that comes and goes in an element of its own.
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
