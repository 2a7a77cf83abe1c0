import { AdminAction } from '@rollbook/react/admin/action';
import { CopyField } from '@rollbook/react/ui/copy-field';
import { saveFile } from '@rollbook/react/ui/save-file';
import { graphql } from '../../generated';
import type { AccountRowFragment } from '../../generated/graphql';
import { BanAction, MuteAction } from './sanctions';

const LiftBan = graphql(`
  mutation LiftBan($id: ID!, $reason: String!, $commandId: ID) {
    liftBan(accountId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const LiftMute = graphql(`
  mutation LiftMute($id: ID!, $reason: String!, $commandId: ID) {
    liftMute(accountId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const EndTokens = graphql(`
  mutation EndTokens($id: ID!, $reason: String!, $commandId: ID) {
    endTokens(accountId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const GrantAdmin = graphql(`
  mutation GrantAdmin($id: ID!, $reason: String!, $commandId: ID) {
    grantAdmin(accountId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const RevokeAdmin = graphql(`
  mutation RevokeAdmin($id: ID!, $reason: String!, $commandId: ID) {
    revokeAdmin(accountId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const Erase = graphql(`
  mutation EraseAccount($id: ID!, $reason: String!, $commandId: ID) {
    eraseAccount(accountId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);
const ResetPassword = graphql(`
  mutation ResetPassword($id: ID!, $reason: String!) {
    resetPassword(accountId: $id, reason: $reason)
  }
`);
const Export = graphql(`
  mutation ExportAccount($id: ID!, $reason: String!) {
    exportAccount(accountId: $id, reason: $reason)
  }
`);

export function AccountActions({ account, own }: { account: AccountRowFragment; own: boolean }) {
  const { id, name, role, mutedUntil, standing } = account;
  const variables = (reason: string) => ({ id, reason });
  return (
    <>
      {mutedUntil ? (
        <AdminAction
          label="Lift the mute"
          title={`Unmute ${name}`}
          description="The player may chat again."
          document={LiftMute}
          variables={variables}
        />
      ) : (
        <MuteAction {...account} />
      )}
      <AdminAction
        label="End tokens"
        title={`End the tokens of ${name}?`}
        description="The account is logged out everywhere. This cannot be undone."
        document={EndTokens}
        variables={variables}
      />
      {/* Resetting one's own password would end this page's token before the new password could be read. */}
      {!own && (
        <AdminAction
          label="Reset password"
          title={`Reset the password of ${name}`}
          description="The old password and all tokens stop working for good. The new password is shown once."
          document={ResetPassword}
          variables={variables}
          outcome={({ resetPassword }) => <CopyField label="The new password" value={resetPassword} />}
        />
      )}
      {role === 'ADMIN' ? (
        <AdminAction
          label="Revoke admin"
          title={`Make ${name} a player?`}
          description="The last admin cannot be demoted."
          document={RevokeAdmin}
          variables={variables}
        />
      ) : (
        <AdminAction
          label="Grant admin"
          title={`Make ${name} an admin?`}
          description="An admin can do all that you can, to you too."
          document={GrantAdmin}
          variables={variables}
        />
      )}
      <AdminAction
        label="Export"
        title={`Export the data of ${name}`}
        description="One JSON file, with all that the player has written, private messages included."
        document={Export}
        variables={variables}
        onDone={({ exportAccount }) =>
          saveFile(new Blob([JSON.stringify(exportAccount, null, 2)]), `player-${id}.json`)
        }
      />
      {standing.ban ? (
        <AdminAction
          label="Lift the ban"
          title={`Lift the ban on ${name}`}
          description="The account works again at once."
          document={LiftBan}
          variables={variables}
        />
      ) : (
        <BanAction {...account} />
      )}
      <AdminAction
        danger
        label="Erase"
        title={`Erase ${name}?`}
        description="The name, email, messages, names given in games, password and tokens are deleted. The matches stay, under “Erased player”. This cannot be undone, so keep the name out of your reason."
        document={Erase}
        variables={variables}
      />
    </>
  );
}
