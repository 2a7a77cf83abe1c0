import { wrapped } from '../screen/columns';
import { Dialog, NARROW_WIDTH, type DialogBasics } from './dialog';
import { Lines } from './lines';

/** Only Y agrees, so that a key that is held down or typed ahead cannot. */
export function Confirmation({
  text,
  agree,
  ...basics
}: DialogBasics & { readonly text: string; readonly agree: () => unknown }) {
  const lines = wrapped(text, NARROW_WIDTH);
  function agreed() {
    basics.close();
    agree();
  }
  return (
    <Dialog {...basics} height={lines.length} hints={['Y yes', 'N no']} keys={{ y: agreed, n: basics.close }}>
      <Lines lines={lines} />
    </Dialog>
  );
}
