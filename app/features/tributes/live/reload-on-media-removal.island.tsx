import { useMediaRemovals } from './use-media-removals';

/** For a page to read on which nothing is typed. */
export default function ReloadOnMediaRemoval(props: { memorialId: string; loaded: number }): null {
  useMediaRemovals(props.memorialId, props.loaded, () => {
    location.reload();
  });
  return null;
}
