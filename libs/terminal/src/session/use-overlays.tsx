import { RollbookError, type Client } from 'rollbook/client';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Modal, useKeyboard } from '../keys/use-keys';
import { styled, type Line } from '../screen/text';
import { Confirmation } from '../widgets/confirmation';
import { ErrorBoundary } from '../widgets/error-boundary';
import { Paragraph } from '../widgets/lines';
import { Prompt, type Question } from '../widgets/prompt';
import { UserError, type Overlays } from './shell';

const SLOW_MS = 1000;
const RECONNECTING = styled('The connection is lost. Reconnecting…', 'bold', 'yellow');
const WAITING = styled('Waiting for the server…', 'yellow');

export const errorLine = (text: string) => styled(`! ${text}`, 'bold', 'red');

/** The Overlays, with their present footer and dialog. `onExpiry` is called when the server refuses the token. */
export function useOverlays(client: Client, tokenError: string | null, onExpiry: (reason: string) => void) {
  const keyboard = useKeyboard();
  const [notice, setNotice] = useState<Line | null>(tokenError && errorLine(tokenError));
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

  const overlays = useMemo((): Overlays => {
    const show: Overlays['show'] = (make) => setDialog(make(() => setDialog(null)));
    function closeAll() {
      setDialog(null);
      setQuestion(null);
    }
    function report(error: unknown) {
      if (!(error instanceof RollbookError || error instanceof UserError)) throw error;
      if (error instanceof RollbookError && error.code === 'UNAUTHENTICATED' && client.token) {
        closeAll();
        onExpiry(error.message);
      } else {
        setNotice(errorLine(error.message));
      }
    }
    async function attempt(work: () => Promise<unknown>) {
      const release = keyboard.hold();
      const slowTimer = setTimeout(() => setSlow(true), SLOW_MS);
      let succeeded = false;
      try {
        await work();
        succeeded = true;
      } catch (error) {
        report(error);
      } finally {
        clearTimeout(slowTimer);
        setSlow(false);
        release(succeeded);
      }
      return succeeded;
    }
    return {
      showError: (text) => setNotice(errorLine(text)),
      showNotice: (text) => setNotice(styled(text, 'bold', 'yellow')),
      confirm: (title, text, agree) =>
        show((close) => <Confirmation title={title} text={text} agree={agree} close={close} />),
      ask: setQuestion,
      report,
      attempt,
      show,
      closeAll,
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
  function closeFailed(error: unknown) {
    setDialog(null);
    overlays.showError(`That dialog failed: ${String(error)}`);
  }
  const modal = dialog && (
    <Modal rank="dialog">
      <ErrorBoundary onError={closeFailed}>{dialog}</ErrorBoundary>
    </Modal>
  );
  return { overlays, footer, dialog: modal };
}
