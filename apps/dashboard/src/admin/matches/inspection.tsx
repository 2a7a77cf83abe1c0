import { counted } from 'rollbook/engine';
import { Eye, ServerCog } from 'lucide-react';
import { useMutation } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { ErrorNote } from '@rollbook/react/ui/states';
import { Sound } from '../../matches/sound';

const RevealMatch = graphql(`
  mutation RevealMatch($id: ID!, $reason: String!, $commandId: ID) {
    revealMatch(matchId: $id, reason: $reason, commandId: $commandId) {
      version
    }
  }
`);

const VerifyMatch = graphql(`
  query VerifyMatch($id: ID!) {
    admin {
      verifyMatch(id: $id) {
        sound
        version
        problem
      }
    }
  }
`);

interface RevealProps {
  id: string;
  /** Gets the version up to which the match is revealed. */
  onRevealed: (version: number) => void;
}

export function Reveal(props: RevealProps) {
  return (
    <Dialog
      trigger={<Button icon={Eye}>Reveal</Button>}
      title="Reveal the hidden state"
      description="You will see every seat's secrets up to now, but not the match's secret or its rolls. Your name and reason go into the audit log."
    >
      <RevealForm {...props} />
    </Dialog>
  );
}

function RevealForm({ id, onRevealed }: RevealProps) {
  const reveal = useMutation(RevealMatch, { onSuccess: ({ revealMatch }) => onRevealed(revealMatch.version) });
  return (
    <Form
      danger
      submit="Reveal and record it"
      status={reveal}
      onSubmit={(field) => reveal.mutate({ id, reason: field('reason') })}
    >
      <TextField label="Reason" name="reason" required maxLength={500} autoComplete="off" />
    </Form>
  );
}

export function VerifyOnServer({ id, small }: { id: string; small?: boolean }) {
  return (
    <Dialog
      trigger={
        <Button small={small} icon={ServerCog}>
          Verify on the server
        </Button>
      }
      title="Verify on the server"
      description="The server decides every command again and compares the events. It shows nothing that is hidden."
    >
      <ServerVerdict id={id} />
    </Dialog>
  );
}

function ServerVerdict({ id }: { id: string }) {
  // A query, but too dear to be run again whenever the page refreshes.
  const verify = useMutation(VerifyMatch, { refresh: false });
  const verdict = verify.data?.admin.verifyMatch;
  return (
    <Form submit="Verify" status={verify} onSubmit={() => verify.mutate({ id })}>
      <div role="status" className="empty:hidden">
        {verdict?.sound && (
          <Sound>All {counted(verdict.version, 'event')} follow from the secret and the recorded actions.</Sound>
        )}
        {verdict?.problem && <ErrorNote error={new Error(`Not sound. ${verdict.problem}`)} />}
      </div>
    </Form>
  );
}
