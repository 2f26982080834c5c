import { Component, createRef, type ReactNode } from 'react';

/**
 * While someone types inside it, scrolls the page by as much as an update moves it. A browser anchors only the top of
 * the screen, and Safari nothing. It is a class because no hook can measure just before an update.
 */
export class KeepFocusInPlace extends Component<{ children: ReactNode }> {
  private readonly box = createRef<HTMLDivElement>();

  override getSnapshotBeforeUpdate(): number | null {
    const box = this.box.current;
    return box?.contains(document.activeElement) ? box.getBoundingClientRect().top : null;
  }

  override componentDidUpdate(_props: unknown, _state: unknown, before: number | null): void {
    if (before === null || !this.box.current) return;
    const moved = this.box.current.getBoundingClientRect().top - before;
    if (moved !== 0) scrollBy({ top: moved, behavior: 'instant' });
  }

  override render(): ReactNode {
    return <div ref={this.box}>{this.props.children}</div>;
  }
}
