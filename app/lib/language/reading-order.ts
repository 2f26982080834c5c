/** Browser only. 1 where the next thing is to the right, and -1 where it is to the left. */
export function rightwardStep(): 1 | -1 {
  return document.dir === 'rtl' ? -1 : 1;
}

/** Browser only. 1 for the arrow key that points to the next thing, -1 for its opposite, and 0 for any other key. */
export function arrowStep(key: string): number {
  if (key === 'ArrowRight') return rightwardStep();
  return key === 'ArrowLeft' ? -rightwardStep() : 0;
}
