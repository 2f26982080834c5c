/** A slow picture, or a tab that is not being drawn, holds the scripts back no longer than this. */
const longestWaitMs = 3000;

/** Resolves once the first screen is loaded and painted, so that scripts never compete with it for a weak signal. */
export const pageIsIdle = new Promise<void>((resolve) => {
  setTimeout(resolve, longestWaitMs);
  void firstScreenPainted().then(resolve);
});

async function firstScreenPainted(): Promise<void> {
  if (document.readyState !== 'complete')
    await new Promise((resolve) => {
      addEventListener('load', resolve);
    });
  const pictures = [...document.images].filter(({ loading }) => loading !== 'lazy');
  await Promise.allSettled([document.fonts.ready, ...pictures.map((picture) => picture.decode())]);
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}
