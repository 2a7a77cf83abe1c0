import { RollbookError, type Client } from 'rollbook/client';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Modal, useKeyboard } from '../keys/use-keys';
import { styled, type Line } from '../screen/text';
import { Confirmation } from '../widgets/confirmation';
import { Paragraph } from '../widgets/lines';
import { Prompt, type Question } from '../widgets/prompt';
import { Mistake, type Voice } from './shell';

const SLOW_MS = 1000;
const RECONNECTING = styled('The connection is lost. Reconnecting…', 'bold', 'yellow');
const WAITING = styled('Waiting for the server…', 'yellow');

export const complaint = (text: string) => styled(`! ${text}`, 'bold', 'red');

/** The Voice, and what it now has to show. `onExpiry` is called when the server no longer takes the token. */
export function useVoice(client: Client, trouble: string | null, onExpiry: (reason: string) => void) {
  const keyboard = useKeyboard();
  const [notice, setNotice] = useState<Line | null>(trouble && complaint(trouble));
  const [question, setQuestion] = useState<Question | null>(null);
  const [dialog, setDialog] = useState<ReactNode>(null);
  const [slow, setSlow] = useState(false);
  const connection = useSyncExternalStore(
    (listener) => client.onStatus(listener),
    () => client.status,
  );

  useEffect(() => {
    const dismiss = () => setNotice(null);
    keyboard.watchers.add(dismiss);
    return () => void keyboard.watchers.delete(dismiss);
  }, [keyboard]);

  const voice = useMemo((): Voice => {
    const show: Voice['show'] = (make) => setDialog(make(() => setDialog(null)));
    function hush() {
      setDialog(null);
      setQuestion(null);
    }
    function report(error: unknown) {
      if (!(error instanceof RollbookError || error instanceof Mistake)) throw error;
      if (error instanceof RollbookError && error.code === 'UNAUTHENTICATED' && client.token) {
        hush();
        onExpiry(error.message);
      } else {
        setNotice(complaint(error.message));
      }
    }
    async function attempt(work: () => Promise<unknown>) {
      const release = keyboard.hold();
      const patience = setTimeout(() => setSlow(true), SLOW_MS);
      let succeeded = false;
      try {
        await work();
        succeeded = true;
      } catch (error) {
        report(error);
      }
      clearTimeout(patience);
      setSlow(false);
      release(succeeded);
      return succeeded;
    }
    return {
      complain: (text) => setNotice(complaint(text)),
      inform: (text) => setNotice(styled(text, 'bold', 'yellow')),
      confirm: (title, text, agree) =>
        show((close) => <Confirmation title={title} text={text} agree={agree} close={close} />),
      ask: setQuestion,
      report,
      attempt,
      show,
      hush,
    };
  }, [client, keyboard, onExpiry]);

  const line = notice ?? (connection === 'reconnecting' ? RECONNECTING : slow ? WAITING : null);
  const footer = (line ?? question) && (
    <>
      {line && <Paragraph line={line} />}
      {question && (
        <Modal key={question.label} rank="prompt">
          <Prompt question={question} close={() => setQuestion((open) => (open === question ? null : open))} />
        </Modal>
      )}
    </>
  );
  return { voice, footer, dialog: dialog && <Modal rank="dialog">{dialog}</Modal> };
}
