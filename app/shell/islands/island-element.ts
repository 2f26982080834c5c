import type { ComponentType } from 'react';
import type { Root } from 'react-dom/client';
import { loadCatalog } from '../load-catalog';
import { loadPolyfills } from '../load-polyfills';
import { islandName } from './island-name';
import { pageIsIdle } from './page-is-idle';
import { sayNotLoaded } from './say-not-loaded';

const importers = Object.entries(import.meta.glob<ComponentType>('~/**/*.island.tsx', { import: 'default' }));

/** The element around an island's HTML. It fetches the component and React when `data-when` says, and hydrates. */
export class IslandElement extends HTMLElement {
  private root: Promise<Root | undefined> | undefined;
  private nearby: IntersectionObserver | undefined;

  connectedCallback(): void {
    const start = (): void => void this.start();
    this.addEventListener('pointerdown', start);
    this.addEventListener('focusin', start);
    if (this.dataset.when === 'idle') {
      void pageIsIdle.then(start);
      return;
    }

    this.addEventListener('click', this.holdClick, { capture: true });
    const nearby = (this.nearby = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) start();
      },
      { rootMargin: '50%' },
    ));
    // This element has no box of its own.
    void pageIsIdle.then(() => {
      for (const child of this.children) nearby.observe(child);
    });
  }

  disconnectedCallback(): void {
    this.nearby?.disconnect();
    void this.root?.then((root) => root?.unmount());
  }

  /** Resolves to nothing if its scripts did not arrive. It then goes on as plain HTML, and the next touch tries again. */
  start(): Promise<Root | undefined> {
    this.nearby?.disconnect();
    return (this.root ??= this.hydrate());
  }

  private async hydrate(): Promise<Root | undefined> {
    const [, importComponent] = importers.find(([path]) => islandName(path) === this.dataset.name) ?? [];
    const [react, Component] = await Promise.all([
      import('./hydrate-island'),
      importComponent?.(),
      loadPolyfills(),
      import.meta.env.DEV && loadCatalog(),
    ]).catch(() => [undefined, undefined] as const);
    if (!react || !Component || !this.isConnected) return (this.root = undefined);
    const root = await react.hydrateIsland(this, Component);
    this.dataset.started = '';
    return root;
  }

  /** A tap that comes before the component is repeated for it. If that never comes, a link still leads on. */
  private readonly holdClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest<HTMLElement>('a, button');
    if (!control || 'started' in this.dataset || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    void this.start().then((root) => {
      if (root) control.click();
      else if (control instanceof HTMLAnchorElement && navigator.onLine) location.assign(control.href);
      else sayNotLoaded();
    });
  };
}
