import { createInterface, emitKeypressEvents, type Key as Keypress } from 'node:readline';
import { PassThrough } from 'node:stream';

export interface Key {
  /** Such as "k", "?", "space", "enter", "up" or "ctrl-u", whatever the state of Shift. */
  readonly name: string;
  /** What the key types, if anything. */
  readonly text: string;
}

/** How long an Esc may be the start of a sequence. Node's own half second makes the key feel stuck. */
const ESCAPE_MS = 40;
const RENAMED: Partial<Record<string, string>> = { return: 'enter' };

/** Returns the function that stops reading. Pasted text comes as one key, so that none of it acts as a command. */
export function readKeys(input: NodeJS.ReadStream, onKey: (key: Key) => void): () => void {
  let pasted: string | null = null;

  function pressed(typed: string | undefined, { name, ctrl, meta, shift, sequence = '' }: Keypress) {
    if (name === 'paste-start') pasted = '';
    else if (name === 'paste-end') {
      onKey({ name: 'paste', text: (pasted ?? '').replace(/[\r\n]+$/, '').replace(/\p{Cc}+/gu, ' ') });
      pasted = null;
    } else if (pasted !== null) pasted += typed ?? '';
    else {
      // Esc and the next key, typed quickly, look like that key with Alt.
      const afterEscape = meta === true && name !== 'escape';
      if (afterEscape) onKey({ name: 'escape', text: '' });
      const text = (afterEscape && sequence.length === 2 ? sequence.slice(1) : (typed ?? '')).replace(/\p{Cc}/gu, '');
      const plain = name === 'tab' && shift ? 'shift-tab' : (RENAMED[name ?? ''] ?? name ?? text);
      onKey({ name: ctrl ? `ctrl-${plain}` : plain, text });
    }
  }

  emitKeypressEvents(input, createInterface({ input: new PassThrough(), escapeCodeTimeout: ESCAPE_MS }));
  input.on('keypress', pressed).resume();
  return () => void input.off('keypress', pressed).pause();
}
