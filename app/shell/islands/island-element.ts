import type { ComponentType } from 'react';
import type { Root } from 'react-dom/client';
import { loadPolyfills } from '../load-polyfills';
import { islandName } from './island-name';
import { pageIsIdle } from './page-is-idle';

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

  /** Resolves when it has started, or has failed to and goes on as plain HTML. */
  start(): Promise<unknown> {
    this.nearby?.disconnect();
    return (this.root ??= this.hydrate().finally(() => {
      this.removeEventListener('click', this.holdClick, { capture: true });
    }));
  }

  private async hydrate(): Promise<Root | undefined> {
    const [, importComponent] = importers.find(([path]) => islandName(path) === this.dataset.name) ?? [];
    const [react, Component] = await Promise.all([
      import('./hydrate-island'),
      importComponent?.(),
      loadPolyfills(),
    ]).catch(() => []);
    return react && Component && this.isConnected ? react.hydrateIsland(this, Component) : undefined;
  }

  /** A tap that comes before the component is repeated for it. */
  private readonly holdClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest<HTMLElement>('a, button');
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    void this.start().then(() => {
      control.click();
    });
  };
}
