import { createContext, use, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { Keyboard, type Bindings } from './keyboard';

const KeyboardContext = createContext(new Keyboard());
const ModalContext = createContext(0);

let mounted = 0;
const useOrder = () => useState(() => ++mounted)[0];

export const useKeyboard = () => use(KeyboardContext);

export function KeyboardProvider({
  keyboard,
  children,
}: {
  readonly keyboard: Keyboard;
  readonly children: ReactNode;
}) {
  const [frame, setFrame] = useState(0);
  useLayoutEffect(() => keyboard.connect(setFrame), [keyboard]);
  useEffect(() => {
    const next = setImmediate(() => keyboard.drawn(frame));
    return () => clearImmediate(next);
  }, [keyboard, frame]);
  return <KeyboardContext value={keyboard}>{children}</KeyboardContext>;
}

/** A child is asked before its parent. With `onText`, whatever types a character goes there. */
export function useKeys(bindings: Bindings, onText?: (text: string) => void): void {
  const { layers } = useKeyboard();
  const modal = use(ModalContext);
  const order = useOrder();
  useLayoutEffect(() => {
    const layer = { modal, order, bindings, onText };
    layers.add(layer);
    return () => void layers.delete(layer);
  });
}

function Keys({ bindings }: { readonly bindings: Bindings }) {
  useKeys(bindings);
  return null;
}

/** Within a rank, the later modal is on top. So a match that ends cannot take the keys from a half-typed message. */
const RANKS = { screen: 0, dialog: 1e9, prompt: 2e9, window: 3e9 };

/** While it is mounted, only its own `keys` and those of its children work. */
export function Modal({
  rank = 'screen',
  keys = {},
  children,
}: {
  readonly rank?: keyof typeof RANKS;
  readonly keys?: Bindings;
  readonly children?: ReactNode;
}) {
  const { modals } = useKeyboard();
  const order = useOrder() + Math.max(RANKS[rank], use(ModalContext));
  useLayoutEffect(() => {
    modals.add(order);
    return () => void modals.delete(order);
  }, [modals, order]);
  return (
    <ModalContext value={order}>
      <Keys bindings={keys} />
      {children}
    </ModalContext>
  );
}
