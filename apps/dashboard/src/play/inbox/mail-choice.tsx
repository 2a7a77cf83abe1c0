import { useMutation, useQuery } from '@rollbook/react/api/hooks';
import { Checkbox } from '@rollbook/react/ui/field';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';

const MyMailChoice = graphql(`
  query MyMailChoice {
    me {
      mailsUnseen
    }
  }
`);

const SetMailsUnseen = graphql(`
  mutation SetMailsUnseen($wanted: Boolean!) {
    setMailsUnseen(wanted: $wanted) {
      id
    }
  }
`);

/** Shows nothing on a site that sends no mail. */
export function MailChoice() {
  const stored = useQuery(MyMailChoice, {}).data?.me?.mailsUnseen;
  const { mutate, variables, error } = useMutation(SetMailsUnseen);
  if (stored == null) return null;
  return (
    <Panel title="Notifications by mail">
      <div className="grid gap-2">
        <Checkbox
          label="Mail me what I have not seen after a few minutes"
          checked={error || !variables ? stored : variables.wanted}
          onChange={({ target }) => mutate({ wanted: target.checked })}
        />
        <p className="text-xs text-muted">
          Only a confirmed address gets it. You get one mail for a turn at most, and none where a turn lasts under an
          hour.
        </p>
        {error && <ErrorNote error={error} />}
      </div>
    </Panel>
  );
}
