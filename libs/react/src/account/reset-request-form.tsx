import { useMutation } from '../api/hooks';
import { graphql } from '../generated';
import { TextField } from '../ui/field';
import { Form } from '../ui/form';
import { Notice } from '../ui/notice';

const RequestReset = graphql(`
  mutation RequestPasswordReset($email: String!) {
    requestPasswordReset(email: $email)
  }
`);

export function ResetRequestForm({ autoFocus }: { autoFocus?: boolean }) {
  const request = useMutation(RequestReset, { refresh: false });
  return (
    <Form submit="Send me a link" status={request} onSubmit={(field) => request.mutate({ email: field('email') })}>
      <TextField
        label="Email"
        name="email"
        inputMode="email"
        autoCapitalize="none"
        autoComplete="username"
        hint="You get a link with which to choose a new password."
        autoFocus={autoFocus}
        required
      />
      {request.isSuccess && (
        <Notice
          text={`If ${request.variables.email} has an account here, a link is on its way. It works for an hour.`}
        />
      )}
    </Form>
  );
}
