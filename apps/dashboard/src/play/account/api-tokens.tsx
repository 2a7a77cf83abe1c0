import { CreateApiToken, RevokeApiToken } from 'rollbook/client';
import { useMutation, useQuery } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import { Button } from '@rollbook/react/ui/button';
import { CopyField } from '@rollbook/react/ui/copy-field';
import { TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote, Loaded } from '@rollbook/react/ui/states';
import { TimeAgo } from '@rollbook/react/ui/time';

const MyApiTokens = graphql(`
  query MyApiTokens {
    me {
      apiTokens {
        id
        name
        createdAt
      }
    }
  }
`);

export function ApiTokens() {
  const make = useMutation(CreateApiToken);
  const revoke = useMutation(RevokeApiToken);
  const made = make.data?.createApiToken;
  return (
    <Panel title="API tokens">
      <div className="grid grid-cols-1 gap-4">
        <Loaded query={useQuery(MyApiTokens, {})}>
          {({ me }) =>
            me?.apiTokens?.map(({ id, name, createdAt }) => (
              <div key={id} className="grid gap-2 text-sm">
                <p className="flex items-center gap-3">
                  <bdi className="min-w-0 grow font-medium wrap-anywhere">{name}</bdi>
                  <TimeAgo at={createdAt} />
                  <Button small tone="danger" aria-label={`Revoke ${name}`} onClick={() => revoke.mutate({ id })}>
                    Revoke
                  </Button>
                </p>
                {made?.apiToken.id === id && (
                  <CopyField label="The new token" hint="It is shown only this once." value={made.token} />
                )}
              </div>
            ))
          }
        </Loaded>
        {revoke.error && <ErrorNote error={revoke.error} />}
        <Form submit="Make a token" status={make} onSubmit={(field) => make.mutate({ name: field('purpose') })}>
          <TextField
            label="What it is for"
            name="purpose"
            hint="A bot or a script with a token acts as you."
            required
          />
        </Form>
      </div>
    </Panel>
  );
}
