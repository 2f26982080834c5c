const shieldMs = 600;

/**
 * After a tap on a button or a link, covers that spot for a moment, so that a second tap cannot reach whatever has
 * taken its place. Controls that are meant to be tapped quickly go inside an element with `data-repeatable`.
 */
export function shieldSecondTaps(): void {
  document.addEventListener(
    'click',
    ({ target, detail, clientX, clientY }) => {
      // A click from the keyboard has no position.
      const control = detail > 0 && target instanceof Element && target.closest('button, a[href], summary');
      if (
        !control ||
        control.closest('[data-repeatable], [class*=yarl__navigation], .yarl__toolbar > :not(:last-child)')
      )
        return;

      const shield = document.createElement('div');
      shield.style.cssText = `position:fixed;z-index:99999;width:48px;height:48px;left:${clientX - 24}px;top:${clientY - 24}px`;
      shield.onmousedown = shield.onclick = (event: MouseEvent) => {
        event.preventDefault();
        event.stopPropagation();
      };
      let isUp = true;
      // A modal dialog covers everything outside it, so the shield follows as one opens or closes.
      const stayOnTop = (): void => {
        if (!isUp) return;
        const top = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
        if (shield.parentNode !== top) top.append(shield);
        requestAnimationFrame(stayOnTop);
      };
      stayOnTop();
      shield.animate(null, shieldMs).onfinish = () => {
        isUp = false;
        shield.remove();
      };
    },
    { capture: true },
  );
}
